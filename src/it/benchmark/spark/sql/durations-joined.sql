-- From orders and a flights table, both CSV, to a duration per order. See setup.sql.
-- The orders have no origin and no landing times. The flights table lists each landing once, and no flight number
-- lands at one airport twice in the same second.

CREATE TEMPORARY VIEW order_file (
  order_id STRING, flight_number STRING, destination STRING, pickup_time TIMESTAMP, status STRING, updated_at TIMESTAMP)
USING csv OPTIONS (path '${orders}', header true);

CREATE TEMPORARY VIEW flight_file (
  flight_number STRING, origin STRING, destination STRING, scheduled_landing TIMESTAMP, actual_landing TIMESTAMP)
USING csv OPTIONS (path '${flights}', header true);

-- Flights are read twice, so they are parsed once and stored.
INSERT OVERWRITE DIRECTORY '${output}-flights' USING parquet
SELECT flight_of(flight_number) AS flight, origin, destination,
       unix_seconds(scheduled_landing) AS scheduled, unix_seconds(actual_landing) AS landed
FROM flight_file;

CREATE TEMPORARY VIEW flights AS SELECT * FROM parquet.`${output}-flights` WHERE flight <> '';

CREATE TEMPORARY VIEW upcoming AS
SELECT flight, origin, destination, min(scheduled) DIV 60 % 1440 AS clock
FROM flights
WHERE scheduled >= months_back(0)
GROUP BY ALL;

CREATE TEMPORARY VIEW durations AS
WITH versions AS (
  SELECT order_id, flight_of(flight_number) AS flight, destination, unix_seconds(pickup_time) AS picked,
         unix_seconds(updated_at) AS updated, is_completed(status) AND pickup_time IS NOT NULL AS completed
  FROM order_file
),
ranked AS (
  SELECT *, row_number() OVER (
    PARTITION BY order_id
    ORDER BY updated DESC, completed DESC, picked DESC
  ) AS place
  FROM versions
  WHERE picked IS NULL OR picked >= months_back(3) - 2 * 86400 AND picked < months_back(0) + 2 * 86400
),
served AS (
  SELECT * FROM airports SEMI JOIN (SELECT DISTINCT destination FROM flights) ON code = destination
),
offsets AS (
  SELECT /*+ BROADCAST(served) */ code, day, time_zone, utc_offset
  FROM day_offsets JOIN served USING (time_zone)
),
pickups AS (
  SELECT /*+ BROADCAST(offsets) */ flight, destination,
         coalesce(picked - utc_offset, instant_of(picked, time_zone)) AS picked_at
  FROM ranked JOIN offsets ON code = destination AND day = picked DIV 86400
  WHERE place = 1 AND completed
),
landed AS (
  SELECT /*+ BROADCAST(offsets) */ flight, origin, destination, scheduled,
         coalesce(landed - utc_offset, instant_of(landed, time_zone)) AS landed_at
  FROM flights JOIN offsets ON code = destination AND day = landed DIV 86400
),
-- A landing is the nearest one for the pickups from halfway after the landing before it to halfway before the next,
-- and at most 12 hours away. With that span, each order matches at most one row.
landings AS (
  SELECT *, weight_of(scheduled) AS weight,
         greatest(landed_at - 12 * 3600, (lag(landed_at) OVER by_time + landed_at) DIV 2 + 1) AS nearest_from,
         least(landed_at + 12 * 3600, (lead(landed_at) OVER by_time + landed_at) DIV 2) AS nearest_to
  FROM landed
  WINDOW by_time AS (PARTITION BY flight, destination ORDER BY landed_at)
),
-- A span touches at most two days, so the day can be part of a hash join's key.
landing_days AS (
  SELECT *, explode(sequence(nearest_from DIV 86400, nearest_to DIV 86400)) AS day
  FROM landings
)
SELECT /*+ SHUFFLE_HASH(l) */ l.flight, origin, l.destination, weight, scheduled, picked_at - landed_at AS seconds
FROM pickups p
JOIN landing_days l ON l.flight = p.flight AND l.destination = p.destination AND l.day = picked_at DIV 86400
WHERE picked_at BETWEEN nearest_from AND nearest_to AND weight > 0;
