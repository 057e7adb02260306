/** The first job, and the only one that sees rows: each order once, joined to its landing, added to monthly totals. */
package pickupbuffer.jobs.durations;
