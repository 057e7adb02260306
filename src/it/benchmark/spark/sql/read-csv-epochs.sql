-- Orders from CSV with times as milliseconds since 1970.
CREATE TEMPORARY VIEW order_file (
  order_id STRING, flight_number STRING, origin STRING, destination STRING,
  scheduled_landing BIGINT, actual_landing BIGINT, pickup_time BIGINT, status STRING, updated_at BIGINT)
USING csv OPTIONS (path '${orders}', header true);

CREATE TEMPORARY FUNCTION local_time(millis BIGINT, zone STRING, utc_offset BIGINT) RETURNS BIGINT
  RETURN if(utc_offset IS NULL, unix_seconds(from_utc_timestamp(timestamp_millis(millis), zone)),
            millis DIV 1000 + utc_offset);

CREATE TEMPORARY VIEW orders AS
SELECT /*+ BROADCAST(airports, day_offsets) */
       order_id, flight_number, origin, destination, status, updated_at AS updated,
       local_time(scheduled_landing, airports.time_zone, utc_offset) AS scheduled,
       local_time(actual_landing, airports.time_zone, utc_offset) AS landed,
       local_time(pickup_time, airports.time_zone, utc_offset) AS picked
FROM order_file
JOIN airports ON code = destination
JOIN day_offsets ON day_offsets.time_zone = airports.time_zone AND day = scheduled_landing DIV 86400000;
