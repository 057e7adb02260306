/** Airports, airlines, time zones and codeshares. */
package pickupbuffer.common.reference;
