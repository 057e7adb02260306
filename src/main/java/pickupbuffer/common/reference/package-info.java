/** Reference data: airports, airlines, codeshares and time zones. All of it is immutable. */
package pickupbuffer.common.reference;
