/** Answers bookings from a published date, and says whether that date is fit to serve. */
package pickupbuffer.serving;
