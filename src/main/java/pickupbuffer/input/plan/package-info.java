/** Lists a table's files from paths, Hive's metastore or Iceberg, and stores them as the scan plan. */
package pickupbuffer.input.plan;
