/** Starts each contender as a process of its own, measures it and compares its buffers with the others. */
package pickupbuffer.benchmark.run;
