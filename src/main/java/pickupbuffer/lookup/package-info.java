/** The serving table, and the lookup that answers a booking from it. Nothing here reads or writes a file. */
package pickupbuffer.lookup;
