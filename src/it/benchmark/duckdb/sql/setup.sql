-- The rules of pickup-buffer in DuckDB SQL, as an independent check of its buffers. Run, in one session:
--
--   setup.sql, one of read-*.sql, durations.sql, buffers.sql
--   setup.sql, durations-joined.sql, buffers.sql                                (with a flights table)
--
-- after SET VARIABLE name = '...' for orders, airports, output, as_of, min_orders and, for the join, flights.
--
-- All other settings are the product's defaults. Percentiles, row counts and the checks before publishing are left out.
-- Only the input that the benchmark generates is handled: the columns in the documented order, upper-case IATA codes,
-- ASCII flight numbers, statuses in lower case, times in one form and none in a repeated or skipped hour, and
-- no row that the product would reject.

SET autoinstall_known_extensions = false;
SET preserve_insertion_order = false;
SET TimeZone = 'UTC';

CREATE MACRO as_of() AS getvariable('as_of')::TIMESTAMP;
CREATE MACRO min_orders() AS getvariable('min_orders')::INTEGER;
CREATE MACRO window_start() AS as_of() - INTERVAL 3 MONTH;
CREATE MACRO in_window(t) AS t >= window_start() AND t < as_of();

-- Each period has its own weight, so the weight also names the period.
CREATE MACRO weight_of(t) AS
  CASE WHEN t >= as_of() - INTERVAL 1 MONTH THEN 3 WHEN t >= as_of() - INTERVAL 2 MONTH THEN 2 ELSE 1 END;
CREATE MACRO clock_minute(t) AS epoch_us(t) // 60_000_000 % 1440;
CREATE MACRO is_used(seconds) AS seconds BETWEEN 5 * 60 AND 180 * 60;
CREATE MACRO is_completed(status) AS
  status IS NULL OR status IN ('completed', 'complete', 'finished', 'done', '');

-- 'ca 0981' is CA981, and a placeholder is ''. Most numbers are typed as published and skip the costly rewrite.
CREATE MACRO flight_of(typed) AS
  CASE WHEN regexp_full_match(typed, '([A-Z]{2,3}|[A-Z][0-9]|[0-9][A-Z])[1-9][0-9]{0,3}[A-Z]?') THEN typed
       ELSE regexp_replace(upper(replace(replace(typed, ' ', ''), '-', '')),
                           '^(?:([A-Z]{2,3}|[A-Z][0-9]|[0-9][A-Z])0*([1-9][0-9]{0,3}[A-Z]?)|.*)$', '\1\2')
  END;

CREATE TABLE airports AS
SELECT code AS destination, time_zone FROM read_csv(getvariable('airports'), header = true, all_varchar = true);

-- Time zone arithmetic is slow, so each zone's offset is looked up once a day. It is NULL around a clock change.
CREATE MACRO utc_micros(zone, t) AS epoch_us(timezone(zone, t));
CREATE MACRO offset_at(zone, t) AS epoch_us(t) - utc_micros(zone, t);
CREATE MACRO day_offsets(source) AS TABLE
  WITH served AS (FROM airports WHERE destination IN (SELECT destination FROM query_table(source))),
  offsets AS (
    SELECT time_zone, midnight::DATE AS day, offset_at(time_zone, midnight - INTERVAL 1 DAY) AS before,
           if(before = offset_at(time_zone, midnight + INTERVAL 2 DAY), before, NULL) AS micros
    FROM (SELECT DISTINCT time_zone FROM served),
         range(window_start() - INTERVAL 3 DAY, as_of() + INTERVAL 3 DAY, INTERVAL 1 DAY) days(midnight))
  SELECT destination, time_zone, day, micros FROM served JOIN offsets USING (time_zone);

-- For orders whose landing and pickup times are microseconds since 1970.
CREATE MACRO local_time(instant, zone, micros) AS
  if(micros IS NULL, timezone(zone, make_timestamptz(instant)), make_timestamp(instant + micros));
CREATE MACRO in_local_time(source) AS TABLE
  SELECT o.* REPLACE (local_time(scheduled_landing, time_zone, micros) AS scheduled_landing,
                      local_time(actual_landing, time_zone, micros) AS actual_landing,
                      local_time(pickup_time, time_zone, micros) AS pickup_time),
         false AS deleted
  FROM query_table(source) o JOIN day_offsets('airports') d
    ON d.destination = o.destination AND d.day = make_timestamp(scheduled_landing)::DATE;
