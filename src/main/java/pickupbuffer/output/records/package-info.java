/** Maps between the product's immutable values and the Avro records that store them. */
package pickupbuffer.output.records;
