/** The tables that people keep by hand: airports, codeshares, overrides and days to ignore. */
package pickupbuffer.input.small;
