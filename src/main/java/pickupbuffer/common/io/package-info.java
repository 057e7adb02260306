/** Paths, small files, spill files, shutdown hooks, varints and the Snappy codec. */
package pickupbuffer.common.io;
