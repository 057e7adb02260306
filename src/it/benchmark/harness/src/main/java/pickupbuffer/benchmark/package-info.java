/** The benchmark's command line and its sections. */
package pickupbuffer.benchmark;
