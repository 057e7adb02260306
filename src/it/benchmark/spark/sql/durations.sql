-- From orders that carry their own landing times to a duration per order. See setup.sql.

CREATE TEMPORARY VIEW durations AS
WITH versions AS (
  SELECT order_id, flight_of(flight_number) AS flight, origin, destination, scheduled, landed, picked, updated,
         is_completed(status) AND picked IS NOT NULL AS completed, weight_of(scheduled) AS weight
  FROM orders
  WHERE scheduled >= months_back(3) AND scheduled < months_back(0)
),
ranked AS (
  SELECT *, row_number() OVER (
    PARTITION BY order_id
    ORDER BY updated DESC, completed DESC, picked DESC, landed DESC, scheduled DESC, origin DESC
  ) AS place
  FROM versions
),
clock_changes AS (
  SELECT /*+ BROADCAST(airports) */ code, day, time_zone
  FROM day_offsets JOIN airports USING (time_zone)
  WHERE utc_offset IS NULL
)
SELECT /*+ BROADCAST(clock_changes) */ flight, origin, destination, weight, scheduled,
       if(time_zone IS NULL, picked - landed, instant_of(picked, time_zone) - instant_of(landed, time_zone)) AS seconds
FROM ranked LEFT JOIN clock_changes ON code = destination AND day = landed DIV 86400
WHERE place = 1 AND completed AND landed IS NOT NULL;

-- Only a flights table tells of flights to come.
CREATE TEMPORARY VIEW upcoming AS SELECT '' AS flight, '' AS origin, '' AS destination, 0L AS clock LIMIT 0;
