/** A run's account of its input and its result, with what its checks found. */
package pickupbuffer.summary;
