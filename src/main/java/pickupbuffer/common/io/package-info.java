/** Paths, byte buffers, spill files and the Snappy codec. */
package pickupbuffer.common.io;
