/** HDFS clients that misbehave on purpose. A test gives one to the product with {@code -Dfs.hdfs.impl}. */
package pickupbuffer.it.faults;
