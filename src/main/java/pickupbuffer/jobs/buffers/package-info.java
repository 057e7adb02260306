/** The last job, by flight: applies the weighted average. */
package pickupbuffer.jobs.buffers;
