/** Paths and versioned Avro files, on any Hadoop file system. */
package pickupbuffer.storage;
