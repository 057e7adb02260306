/** Reads and writes delimited text. */
package pickupbuffer.common.csv;
