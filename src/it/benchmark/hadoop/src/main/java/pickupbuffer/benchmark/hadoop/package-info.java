/** The cluster on which the benchmark times {@code hadoop jar} and Spark. */
package pickupbuffer.benchmark.hadoop;
