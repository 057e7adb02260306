/** The second job, by salted flight: joins orders to landings, filters outliers, and adds up each month. */
package pickupbuffer.jobs.durations;
