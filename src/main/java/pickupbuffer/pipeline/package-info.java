/** The steps of a run, and where each leaves its work. */
package pickupbuffer.pipeline;
