/** The third job, by route: counts each flight's orders, and chooses its pool. */
package pickupbuffer.jobs.eligibility;
