-- Copies orders out of a transactional, Iceberg, Delta or Hudi table into plain files that the job can read.
-- The folder of such a table also holds deleted and replaced rows, and only the table itself knows which are current.
--   beeline -u URL --hivevar source=sales.orders --hivevar staging=/data/staged-orders -f hive/stage-orders.hql
-- Then run the job with --orders /data/staged-orders.
--
-- EVERYTHING IN THE STAGING FOLDER IS REPLACED, so give it a folder of its own.
--
-- Put your own column names in the SELECT. If you have no order_id, status or updated_at, remove it from both lists.
-- If you record driver_arrived, add it to both.
-- A WHERE clause saves time on a long history, if it keeps every order in the periods of the run.
-- Times are copied as text, so they stay the clock readings that Hive shows, whatever zone the server is in.

-- A temporary table gives the files their column names. It is external, so the files outlive the session.
CREATE TEMPORARY EXTERNAL TABLE staged_orders (
  order_id          STRING,
  flight_number     STRING,
  origin            STRING,
  destination       STRING,
  scheduled_landing STRING,
  actual_landing    STRING,
  pickup_time       STRING,
  status            STRING,
  updated_at        STRING
)
STORED AS AVRO
LOCATION '${hivevar:staging}';

INSERT OVERWRITE TABLE staged_orders
SELECT order_id, flight_number, origin, destination, scheduled_landing, actual_landing, pickup_time, status, updated_at
FROM ${hivevar:source};
