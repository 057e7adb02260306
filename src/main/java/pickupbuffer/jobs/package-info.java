/** What the four MapReduce jobs share. Each job has a package of its own below this one. */
package pickupbuffer.jobs;
