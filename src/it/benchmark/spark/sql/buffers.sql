-- From durations to one buffer per flight. See setup.sql.

-- Totals are read twice, so they are stored. With CACHE TABLE, Spark 4.3 scanned the orders again.
INSERT OVERWRITE DIRECTORY '${output}-totals' USING parquet
SELECT flight, origin, destination, weight, scheduled DIV 60 % 1440 AS clock, count(*) AS orders,
       count_if(seconds BETWEEN 5 * 60 AND 180 * 60) AS used,
       sum(if(seconds BETWEEN 5 * 60 AND 180 * 60, seconds, 0)) AS seconds
FROM durations
GROUP BY ALL;

-- Placeholders leave here, because Spark would push an earlier filter down and work out flight_of twice a row.
CREATE TEMPORARY VIEW totals AS SELECT * FROM parquet.`${output}-totals` WHERE flight <> '';

CREATE TEMPORARY VIEW buffers AS
WITH targets AS (
  SELECT flight, origin, destination,
         -- The next scheduled landing, or else the commonest time of the latest period, the earliest on a tie.
         coalesce(min(upcoming.clock), max_by(totals.clock, (weight, orders, -totals.clock))) AS clock,
         coalesce(sum(orders), 0) AS own_orders
  FROM totals FULL JOIN upcoming USING (flight, origin, destination)
  GROUP BY ALL
),
pools AS (
  SELECT t.flight, t.origin, t.destination, t.clock, t.own_orders,
         coalesce(sum(p.orders), 0) AS pooled_orders,
         sum(p.used) AS used,
         sum(p.weight * p.seconds) DIV nullif(sum(p.weight * p.used), 0) AS mean_seconds
  FROM targets t
  LEFT JOIN totals p
    ON p.origin = t.origin AND p.destination = t.destination
   -- Its own orders and, if those are too few, the route's within two hours around the clock.
   AND (p.flight = t.flight OR t.own_orders < ${min_orders} AND abs(p.clock - t.clock) NOT BETWEEN 121 AND 1319)
  GROUP BY ALL
)
SELECT flight AS flight_number, origin, destination,
       printf('%02d:%02d', clock DIV 60, clock % 60) AS scheduled_time,
       CASE WHEN pooled_orders < ${min_orders} THEN 'TOO_FEW_ORDERS'
            WHEN used = 0 THEN 'ALL_OUTLIERS'
            WHEN own_orders >= ${min_orders} THEN 'OWN'
            ELSE 'SIMILAR' END AS basis,
       if(pooled_orders >= ${min_orders}, (mean_seconds + 30) DIV 60, NULL) AS buffer_minutes,
       if(pooled_orders >= ${min_orders}, mean_seconds, NULL) AS buffer_seconds,
       own_orders, pooled_orders,
       if(pooled_orders >= ${min_orders}, used, 0) AS samples
FROM pools;

INSERT OVERWRITE DIRECTORY '${output}' USING csv OPTIONS (header true) SELECT * FROM buffers;
