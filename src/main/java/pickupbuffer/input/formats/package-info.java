/** One reader for each file format. All of them give the same batches of columns. */
package pickupbuffer.input.formats;
