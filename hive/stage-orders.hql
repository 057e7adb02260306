-- Copies orders out of a transactional table, a view, or a Delta or Hudi table into plain files that the job can read.
--   beeline -u URL --hivevar source=sales.orders --hivevar staging=/data/staged --hivevar times=local \
--     -f hive/stage-orders.hql
-- Then run the job with --orders /data/staged/_pickup_buffer_orders. Only that subfolder is replaced.
--
-- Hive shows two kinds of TIMESTAMP alike, so `times` must say which the table has:
--   local      readings of a clock, as Hive itself stores them. They are copied as they are.
--   instants   as Spark stores them, in Delta and Hudi too. Hive shows them in its server's zone, whose offset is added.
--
-- Put your own column names in the SELECT. If you have no order_id, status or updated_at, remove it from both lists.
-- Add to both any other that the job must see, such as driver_arrived, deleted, is_test and those of --where.
-- A WHERE clause saves time on a long history, if it keeps every version of the orders in the periods of the run.

SELECT assert_true('${hivevar:times}' IN ('local', 'instants')) AS times_must_be_local_or_instants;

-- In Hive 3, from_unixtime and unix_timestamp always use UTC, so the offset below would be wrong on any other server.
-- There, give times=local, and run the job with the server's zone as --time-zone.
SELECT assert_true('${hivevar:times}' = 'local' OR cast(split(version(), '\\.')[0] AS INT) >= 4)
  AS instants_need_hive_4_or_later;

CREATE TEMPORARY MACRO staged_time(shown STRING)
  if('${hivevar:times}' = 'instants' AND shown RLIKE ' \\d\\d:\\d\\d:\\d\\d(\\.\\d+)?$',
     concat(shown, from_unixtime(unix_timestamp(substr(shown, 1, 19)), 'XXX')), shown);

-- In the hour that the server's clock repeats, Hive shows two instants alike. The job rejects a time that is marked so.
CREATE TEMPORARY MACRO staged_event(shown STRING)
  if('${hivevar:times}' = 'instants' AND shown RLIKE ' \\d\\d:\\d\\d:\\d\\d(\\.\\d+)?$'
       AND substr(shown, 1, 19) IN (from_unixtime(unix_timestamp(substr(shown, 1, 19)) - 3600),
                                    from_unixtime(unix_timestamp(substr(shown, 1, 19)) + 3600)),
     concat(shown, ' unknown'), staged_time(shown));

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
LOCATION '${hivevar:staging}/_pickup_buffer_orders';

INSERT OVERWRITE TABLE staged_orders
SELECT order_id, flight_number, origin, destination,
       staged_time(cast(scheduled_landing AS STRING)),
       staged_event(cast(actual_landing AS STRING)),
       staged_event(cast(pickup_time AS STRING)),
       status,
       staged_time(cast(updated_at AS STRING))
FROM ${hivevar:source};
