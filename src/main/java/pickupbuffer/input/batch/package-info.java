/** Batches of about 1,000 rows, as columns. A reader fills one through its writers, and all else can only read it. */
package pickupbuffer.input.batch;
