/** Shows from a sample what a run would read. */
package pickupbuffer.analysis.inspect;
