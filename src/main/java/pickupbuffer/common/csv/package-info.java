/** Reading and writing delimited text. */
package pickupbuffer.common.csv;
