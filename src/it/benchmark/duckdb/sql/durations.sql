-- From orders that carry their own landing times to totals per flight, period and clock time. See setup.sql.

CREATE TABLE versions AS
SELECT order_id, hash(order_id) AS id_hash, flight_of(flight_number) AS flight, origin, destination,
       scheduled_landing, actual_landing, pickup_time,
       is_completed(status) AND pickup_time IS NOT NULL AS completed, updated_at, deleted
FROM orders
WHERE in_window(scheduled_landing) OR deleted;

-- Few orders have a second version. Finding those by hash, and ranking only them, is faster than ranking all.
CREATE TABLE repeated AS SELECT id_hash FROM versions GROUP BY ALL HAVING count(*) > 1;

CREATE TABLE totals AS
WITH winners AS (
  FROM versions ANTI JOIN repeated USING (id_hash)
  UNION ALL
  FROM versions SEMI JOIN repeated USING (id_hash)
  QUALIFY row_number() OVER (
    PARTITION BY order_id
    ORDER BY deleted AND updated_at IS NULL DESC, updated_at DESC, deleted DESC,
             completed DESC, pickup_time DESC, actual_landing DESC, scheduled_landing DESC, origin DESC
  ) = 1
),
clock_changes AS (FROM day_offsets('versions') WHERE micros IS NULL),
durations AS (
  SELECT flight, origin, w.destination, scheduled_landing,
         if(time_zone IS NULL, epoch_us(pickup_time) - epoch_us(actual_landing),
            utc_micros(time_zone, pickup_time) - utc_micros(time_zone, actual_landing)) // 1_000_000 AS seconds
  FROM winners w LEFT JOIN clock_changes c ON c.destination = w.destination AND c.day = actual_landing::DATE
  WHERE NOT deleted AND flight <> '' AND completed AND actual_landing IS NOT NULL
)
SELECT flight, origin, destination, weight_of(scheduled_landing) AS weight, clock_minute(scheduled_landing) AS clock,
       count(*) AS orders, count_if(is_used(seconds))::BIGINT AS used,
       sum(if(is_used(seconds), seconds, 0))::BIGINT AS seconds
FROM durations
GROUP BY ALL;

-- Only a flights table tells of flights to come.
CREATE TABLE upcoming AS SELECT flight, origin, destination, clock FROM totals LIMIT 0;
