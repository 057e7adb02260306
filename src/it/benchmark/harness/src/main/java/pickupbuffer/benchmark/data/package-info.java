/** Simulated orders and landings. The same row count always gives the same rows. */
package pickupbuffer.benchmark.data;
