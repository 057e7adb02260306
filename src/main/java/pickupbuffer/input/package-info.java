/** Applies the table of outcomes to decoded rows, and tells sinks which are accepted, set aside or rejected. */
package pickupbuffer.input;
