/** One row reader for each file format. */
package pickupbuffer.input.formats;
