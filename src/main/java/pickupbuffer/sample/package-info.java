/** Reads a little from many places in the input, for the skew plan and for {@code inspect}. */
package pickupbuffer.sample;
