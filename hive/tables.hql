-- Tables over the output folder of the job. Run once; running it again changes nothing:
--   beeline -u URL --hivevar database=pickup_buffer --hivevar location=/data/pickup-buffer -f hive/tables.hql
-- They are external, so dropping one deletes no file. A date appears once add-date.hql has been run for it.

CREATE DATABASE IF NOT EXISTS `${hivevar:database}`;
USE `${hivevar:database}`;

CREATE EXTERNAL TABLE IF NOT EXISTS buffers (
  flight_number     STRING,
  origin            STRING  COMMENT 'IATA code',
  destination       STRING  COMMENT 'IATA code',
  scheduled_time    STRING  COMMENT 'HH:MM at the destination',
  basis             STRING  COMMENT 'OWN, SIMILAR, TOO_FEW_ORDERS or ALL_OUTLIERS. The last two have no buffer',
  buffer_minutes    INT     COMMENT 'From landing to pickup, rounded',
  buffer_seconds    INT     COMMENT 'The same before rounding',
  own_orders        BIGINT  COMMENT 'Orders of this flight',
  pooled_orders     BIGINT  COMMENT 'Orders in its pool, with those of similar flights',
  samples           BIGINT  COMMENT 'Used orders behind the buffer',
  p50_minutes       INT     COMMENT 'Half were picked up within this',
  p80_minutes       INT,
  p90_minutes       INT,
  ready_minutes     INT     COMMENT 'When passengers are ready, estimated from ready_samples',
  ready_p50_minutes INT,
  ready_p80_minutes INT,
  ready_p90_minutes INT,
  ready_samples     BIGINT  COMMENT 'Samples that say when the driver arrived',
  outliers          BIGINT  COMMENT 'Orders removed from the pool as too short or too long',
  international     BOOLEAN COMMENT 'Passengers pass border control on landing, or a country is unknown',
  run_id            STRING  COMMENT 'The run partition of the other tables',
  loading_minutes   INT     COMMENT 'The loading that was taken off the ready figures'
)
COMMENT 'One row per flight and as-of date'
PARTITIONED BY (as_of STRING COMMENT 'YYYY-MM-DD, the first day that is not history')
STORED AS AVRO
LOCATION '${hivevar:location}/buffers';

CREATE EXTERNAL TABLE IF NOT EXISTS fallbacks (
  scope             STRING  COMMENT 'ROUTE or AIRPORT',
  origin            STRING  COMMENT 'Null for an airport',
  destination       STRING,
  international     BOOLEAN,
  buffer_minutes    INT,
  buffer_seconds    INT,
  orders            BIGINT,
  samples           BIGINT,
  p50_minutes       INT,
  p80_minutes       INT,
  p90_minutes       INT,
  ready_minutes     INT,
  ready_p50_minutes INT,
  ready_p80_minutes INT,
  ready_p90_minutes INT,
  ready_samples     BIGINT,
  loading_minutes   INT
)
COMMENT 'Figures for whole routes and airports, for flights with no buffer'
PARTITIONED BY (run STRING COMMENT 'buffers.run_id')
STORED AS AVRO
LOCATION '${hivevar:location}/fallbacks';

CREATE EXTERNAL TABLE IF NOT EXISTS serving (
  precedence          INT     COMMENT 'Of the rows that match a booking, the least answers it',
  flight_number       STRING  COMMENT 'Null matches any, as in the next three columns',
  origin              STRING,
  destination         STRING,
  international       BOOLEAN,
  usual_origin        BOOLEAN COMMENT 'A booking of this flight that gives no origin takes this one',
  first_day           STRING  COMMENT 'YYYY-MM-DD, included like last_day. Null is no limit',
  last_day            STRING,
  recommended_minutes INT     COMMENT 'After the lead and the step',
  source              STRING  COMMENT 'override, flight, route, airport, network or default',
  measure             STRING,
  note                STRING,
  figure_minutes      INT     COMMENT 'The measure before the lead and the step',
  lead_minutes        INT,
  samples             BIGINT  COMMENT 'Used orders behind the figure'
)
COMMENT 'The figure for any booking. See queries/answer-bookings.hql'
PARTITIONED BY (run STRING COMMENT 'buffers.run_id')
STORED AS AVRO
LOCATION '${hivevar:location}/serving';

CREATE EXTERNAL TABLE IF NOT EXISTS codes (
  kind          STRING COMMENT 'airport or airline',
  code          STRING,
  published     STRING COMMENT 'The code that the other tables have for it',
  country       STRING,
  area          STRING COMMENT 'There is no border control within an area',
  preclears_for STRING COMMENT 'The area whose border control its departing passengers pass',
  time_zone     STRING
)
COMMENT 'How the run read codes'
PARTITIONED BY (run STRING COMMENT 'buffers.run_id')
STORED AS AVRO
LOCATION '${hivevar:location}/codes';

CREATE EXTERNAL TABLE IF NOT EXISTS summaries (
  run_id           STRING,
  as_of            STRING COMMENT 'YYYY-MM-DD, like the other dates here',
  started_at       STRING COMMENT 'ISO 8601, UTC',
  settings         ARRAY<STRUCT<name:STRING, value:STRING>> COMMENT 'Those that were given',
  order_rows       STRUCT<`read`:BIGINT, no_flight:BIGINT, rejected:BIGINT, outside_window:BIGINT, superseded:BIGINT,
                          not_completed:BIGINT, no_landing:BIGINT, too_short:BIGINT, too_long:BIGINT, used:BIGINT,
                          excluded:BIGINT>
                   COMMENT 'Rows by outcome',
  flight_rows      STRUCT<`read`:BIGINT, no_flight:BIGINT, rejected:BIGINT, outside_window:BIGINT, superseded:BIGINT,
                          not_completed:BIGINT, no_landing:BIGINT, too_short:BIGINT, too_long:BIGINT, used:BIGINT,
                          excluded:BIGINT>
                   COMMENT 'Null without a flights table',
  flights          STRUCT<own:BIGINT, similar:BIGINT, too_few_orders:BIGINT, all_outliers:BIGINT>
                   COMMENT 'Flights by basis',
  reducer_rows     ARRAY<BIGINT> COMMENT 'Order rows that each reducer of the durations job received',
  reducer_millis   ARRAY<BIGINT> COMMENT 'The time it spent on them',
  hottest_flights  ARRAY<STRUCT<flight_number:STRING, destination:STRING, orders:BIGINT, salts:INT>>,
  reject_reasons   ARRAY<STRUCT<count:BIGINT, example:STRUCT<input:STRING, file:STRING, place:STRING,
                                                             column_name:STRING, value:STRING, reason:STRING>>>,
  no_flight_values ARRAY<STRUCT<value:STRING, count:BIGINT>> COMMENT 'The commonest values that are no flight number',
  destinations     ARRAY<STRUCT<destination:STRING, orders:BIGINT, outliers:BIGINT, median_minutes:INT>>,
  first_date       STRING COMMENT 'With last_date, what the orders cover, inside the window or not',
  last_date        STRING,
  newest_used_date STRING,
  warnings         ARRAY<STRING>,
  forced           ARRAY<STRING> COMMENT 'The checks that failed, and that --force passed',
  findings         ARRAY<STRUCT<`check`:STRING, status:STRING, destinations:ARRAY<STRING>, message:STRING>>,
  changes          STRUCT<previous_date:STRING, gained:BIGINT, lost:BIGINT, moved:BIGINT, largest_move:STRING,
                          settings:ARRAY<STRING>>
                   COMMENT 'Flights that gained or lost a buffer, served figures that moved, and settings that changed',
  stored_files     ARRAY<STRUCT<kind:STRING, files:INT, bytes:BIGINT>>,
  waits            ARRAY<STRUCT<destination:STRING, first_day:STRING, orders:BIGINT, driver_wait_minutes:DOUBLE,
                                passenger_first_share:DOUBLE>>
                   COMMENT 'By destination and week. See the view latest_waits',
  orders_with_arrival BIGINT COMMENT 'Used orders that say when the driver arrived'
)
COMMENT 'One row per run. A run is published if a row of buffers names it'
PARTITIONED BY (run STRING COMMENT 'buffers.run_id')
STORED AS AVRO
LOCATION '${hivevar:location}/summaries';

CREATE EXTERNAL TABLE IF NOT EXISTS rejects (
  input       STRING COMMENT 'orders or flights',
  file        STRING,
  place       STRING COMMENT 'Where in the file',
  column_name STRING COMMENT 'Null when the line could not be split into its columns',
  value       STRING,
  reason      STRING
)
COMMENT 'One row per input row that could not be read'
PARTITIONED BY (run STRING COMMENT 'buffers.run_id')
STORED AS AVRO
LOCATION '${hivevar:location}/rejects';

-- A withdrawn date keeps its partition and has no rows. The condition on run_id makes Hive look at the rows.
CREATE VIEW IF NOT EXISTS latest_buffers
COMMENT 'The buffers of the latest as-of date'
AS SELECT b.* FROM buffers b
JOIN (SELECT max(as_of) AS as_of FROM buffers WHERE run_id IS NOT NULL) latest ON b.as_of = latest.as_of;

-- Until add-date.hql has followed a run, its date is passed over, so that this view is not empty meanwhile.
CREATE VIEW IF NOT EXISTS latest_serving
COMMENT 'The serving table of the latest as-of date'
AS SELECT s.*, latest.as_of FROM serving s
JOIN (
  SELECT max(named_struct('as_of', b.as_of, 'run', b.run_id)).as_of AS as_of,
         max(named_struct('as_of', b.as_of, 'run', b.run_id)).run   AS run
  FROM buffers b LEFT SEMI JOIN serving d ON d.run = b.run_id AND d.source = 'default'
) latest ON s.run = latest.run;

-- Like latest_serving, it passes over a date until add-date.hql has followed its run.
CREATE VIEW IF NOT EXISTS latest_waits (
  destination,
  first_day             COMMENT 'YYYY-MM-DD. Weeks are counted back from as_of',
  orders                COMMENT 'Used orders that say when the driver arrived',
  driver_wait_minutes   COMMENT 'The mean over all drivers, with 0 for one who did not wait',
  passenger_first_share COMMENT 'From 0 to 1: the orders whose driver did not wait',
  as_of
)
COMMENT 'The waits of each destination in the 13 weeks before the latest as-of date'
AS SELECT w.week_waits.destination, w.week_waits.first_day, w.week_waits.orders, w.week_waits.driver_wait_minutes,
          w.week_waits.passenger_first_share, w.as_of
FROM (SELECT run, as_of, week_waits FROM summaries LATERAL VIEW explode(waits) weeks AS week_waits) w
JOIN (
  SELECT max(named_struct('as_of', b.as_of, 'run', b.run_id)).run AS run
  FROM buffers b LEFT SEMI JOIN summaries s ON s.run = b.run_id
) latest ON w.run = latest.run;
