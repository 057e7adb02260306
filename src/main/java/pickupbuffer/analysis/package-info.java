/** Commands that look at an input or a result, and publish nothing. */
package pickupbuffer.analysis;
