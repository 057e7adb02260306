/** The small tables that give codes their meaning: airports with their time zones, and codeshares. */
package pickupbuffer.reference;
