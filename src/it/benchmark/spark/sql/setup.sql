-- The rules of pickup-buffer in Spark SQL, as an independent check of its buffers. Run, in one session:
--
--   setup.sql, read-csv.sql or read-avro.sql or read-parquet.sql, durations.sql, buffers.sql
--   setup.sql, durations-joined.sql, buffers.sql                                (with a flights table)
--
-- after SET name = ... for orders, airports, output, as_of, min_orders and, for the join, flights.
--
-- All other settings are the product's defaults. Percentiles, row counts and the checks before publishing are left out.
-- Only the input that the benchmark generates is handled: the columns in the documented order, upper-case IATA codes,
-- ASCII flight numbers, statuses in lower case, times in one form and none in a repeated or skipped hour, and
-- no row that the product would reject.

SET spark.sql.session.timeZone = UTC;
-- Ranking before the shuffle as well as after it sorts every row twice to drop a few.
SET spark.sql.optimizer.windowGroupLimitThreshold = -1;
-- Flight numbers are ASCII, the filters drop few rows, and a hash join saves two sorts.
SET spark.sql.icu.caseMappings.enabled = false;
SET spark.sql.csv.filterPushdown.enabled = false;
SET spark.sql.join.preferSortMergeJoin = false;

-- A time is the local clock's seconds since 1970: whole numbers are much cheaper in Spark than timestamps.
CREATE TEMPORARY FUNCTION months_back(months INT) RETURNS BIGINT
  RETURN unix_date(add_months(DATE '${as_of}', -months)) * 86400L;

CREATE TEMPORARY FUNCTION instant_of(t BIGINT, zone STRING) RETURNS BIGINT
  RETURN unix_seconds(to_utc_timestamp(timestamp_seconds(t), zone));

-- Each period has its own weight, so the weight also names the period. It is 0 outside the window.
CREATE TEMPORARY FUNCTION weight_of(t BIGINT) RETURNS INT
  RETURN CASE WHEN t >= months_back(0) THEN 0 WHEN t >= months_back(1) THEN 3 WHEN t >= months_back(2) THEN 2
              WHEN t >= months_back(3) THEN 1 ELSE 0 END;

CREATE TEMPORARY FUNCTION is_completed(status STRING) RETURNS BOOLEAN
  RETURN status IS NULL OR status IN ('completed', 'complete', 'finished', 'done', '');

-- 'ca 0981' is CA981, and a placeholder is ''. Most numbers are typed as published and skip the costly rewrite.
CREATE TEMPORARY FUNCTION flight_of(typed STRING) RETURNS STRING
  RETURN CASE WHEN typed RLIKE '^(?:[A-Z]{2,3}|[A-Z][0-9]|[0-9][A-Z])[1-9][0-9]{0,3}[A-Z]?$' THEN typed
              ELSE regexp_replace(upper(replace(replace(typed, ' '), '-')),
                                  '^(?:([A-Z]{2,3}|[A-Z][0-9]|[0-9][A-Z])0*([1-9][0-9]{0,3}[A-Z]?)|.*)$', '$1$2') END;

CREATE TEMPORARY VIEW airports (code STRING, icao STRING, country STRING, time_zone STRING)
USING csv OPTIONS (path '${airports}', header true);

-- Time zone arithmetic is slow, so each zone's offset is looked up once a day. It is NULL around a clock change.
CREATE TEMPORARY VIEW day_offsets AS
SELECT time_zone, day, if(before = after, before, NULL) AS utc_offset
FROM (
  SELECT time_zone, day,
         (day - 1) * 86400 - instant_of((day - 1) * 86400, time_zone) AS before,
         (day + 2) * 86400 - instant_of((day + 2) * 86400, time_zone) AS after
  FROM (SELECT DISTINCT time_zone FROM airports),
       (SELECT explode(days) AS day
        FROM (SELECT sequence(months_back(3) DIV 86400 - 3, months_back(0) DIV 86400 + 2) AS days)));
