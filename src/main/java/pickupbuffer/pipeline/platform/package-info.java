/** What differs between running a job on a laptop and on a cluster. */
package pickupbuffer.pipeline.platform;
