/** One decoder for each column of a batch. It fills an array of its own with what the cells mean. */
package pickupbuffer.input.decode;
