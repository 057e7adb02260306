/** Converts between the rules' objects and the Avro records that store them. */
package pickupbuffer.records;
