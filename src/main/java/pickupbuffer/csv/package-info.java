/** Delimited text, read and written through lightning-csv. Nothing here knows of flights. */
package pickupbuffer.csv;
