/** The steps of a run in order, and the checks between computing a result and publishing it. */
package pickupbuffer.pipeline;
