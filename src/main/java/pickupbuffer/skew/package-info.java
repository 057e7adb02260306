/** Spreads rows evenly over reducers, however few keys hold them. It knows nothing of flights. */
package pickupbuffer.skew;
