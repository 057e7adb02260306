-- From orders and a flights table, both CSV, to totals per flight, period and clock time. See setup.sql.
-- The orders have no origin and no landing times. The flights table lists each landing once, and no flight number
-- lands at one airport twice in the same second.

CREATE TABLE flights AS
SELECT * REPLACE (flight_of(flight) AS flight)
FROM read_csv(getvariable('flights'), header = true, auto_detect = false, columns = {
  flight: VARCHAR, origin: VARCHAR, destination: VARCHAR, scheduled_landing: TIMESTAMP, actual_landing: TIMESTAMP});

CREATE TABLE upcoming AS
SELECT flight, origin, destination, clock_minute(min(scheduled_landing)) AS clock
FROM flights
WHERE scheduled_landing >= as_of() AND flight <> ''
GROUP BY ALL;

CREATE TABLE versions AS
SELECT order_id, hash(order_id) AS id_hash, flight_of(flight_number) AS flight, destination, pickup_time,
       is_completed(status) AND pickup_time IS NOT NULL AS completed, updated_at
FROM read_csv(getvariable('orders'), header = true, auto_detect = false, columns = {
  order_id: VARCHAR, flight_number: VARCHAR, destination: VARCHAR,
  pickup_time: TIMESTAMP, status: VARCHAR, updated_at: TIMESTAMP})
WHERE pickup_time IS NULL OR pickup_time >= window_start() - INTERVAL 2 DAY AND pickup_time < as_of() + INTERVAL 2 DAY;

-- Few orders have a second version. Finding those by hash, and ranking only them, is faster than ranking all.
CREATE TABLE repeated AS SELECT id_hash FROM versions GROUP BY ALL HAVING count(*) > 1;

CREATE TABLE offsets AS FROM day_offsets('flights');
CREATE MACRO instant_of(t, zone, micros) AS coalesce(epoch_us(t) - micros, utc_micros(zone, t)) // 1_000_000;

-- A landing is the nearest one for the pickups from halfway after the landing before it to halfway before the next,
-- and at most 12 hours away. With that span, each order matches at most one row.
CREATE TABLE landings AS
WITH landed AS (
  SELECT flight, origin, f.destination, scheduled_landing, instant_of(actual_landing, time_zone, micros) AS landed_at
  FROM flights f JOIN offsets o ON o.destination = f.destination AND o.day = actual_landing::DATE
  WHERE flight <> ''
)
SELECT *,
       greatest(landed_at - 12 * 3600, (lag(landed_at) OVER by_time + landed_at) // 2 + 1) AS nearest_from,
       least(landed_at + 12 * 3600, (lead(landed_at) OVER by_time + landed_at) // 2) AS nearest_to
FROM landed
WINDOW by_time AS (PARTITION BY flight, destination ORDER BY landed_at);

CREATE TABLE totals AS
WITH winners AS (
  FROM versions ANTI JOIN repeated USING (id_hash)
  UNION ALL
  FROM versions SEMI JOIN repeated USING (id_hash)
  QUALIFY row_number() OVER (
    PARTITION BY order_id ORDER BY updated_at DESC, completed DESC, pickup_time DESC) = 1
),
pickups AS (
  SELECT flight, w.destination, instant_of(pickup_time, time_zone, micros) AS picked_at
  FROM winners w JOIN offsets o ON o.destination = w.destination AND o.day = pickup_time::DATE
  WHERE completed
),
-- A span touches at most two days, so the day can be part of a hash join's key.
landing_days AS (
  SELECT *, nearest_from // 86400 AS day FROM landings
  UNION ALL
  SELECT *, nearest_to // 86400 FROM landings WHERE nearest_to // 86400 > nearest_from // 86400
),
durations AS (
  SELECT l.flight, origin, l.destination, scheduled_landing, picked_at - landed_at AS seconds
  FROM pickups p
  JOIN landing_days l ON l.flight = p.flight AND l.destination = p.destination AND l.day = picked_at // 86400
  WHERE picked_at BETWEEN nearest_from AND nearest_to AND in_window(scheduled_landing)
)
SELECT flight, origin, destination, weight_of(scheduled_landing) AS weight, clock_minute(scheduled_landing) AS clock,
       count(*) AS orders, count_if(is_used(seconds))::BIGINT AS used,
       sum(if(is_used(seconds), seconds, 0))::BIGINT AS seconds
FROM durations
GROUP BY ALL;
