/** What is built on a run's stored totals and published rows. It uses the jobs' rule code, and reads no orders. */
package pickupbuffer.analysis;
