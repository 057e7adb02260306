/** Lists a table's files from paths, Hive's metastore or Iceberg, for the scan plan. */
package pickupbuffer.input.plan;
