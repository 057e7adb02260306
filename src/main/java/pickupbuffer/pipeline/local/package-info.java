/** What makes Hadoop's local runner quick on one machine. None of it reaches a cluster. */
package pickupbuffer.pipeline.local;
