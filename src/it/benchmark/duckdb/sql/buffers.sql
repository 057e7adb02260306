-- From totals to one buffer per flight. See setup.sql.

CREATE TABLE targets AS
SELECT flight, origin, destination,
       -- The next scheduled landing, or else the commonest time of the latest period, the earliest on a tie.
       coalesce(any_value(upcoming.clock), arg_max(totals.clock, (weight, orders, -totals.clock))) AS clock,
       coalesce(sum(orders), 0)::BIGINT AS own_orders
FROM totals FULL JOIN upcoming USING (flight, origin, destination)
GROUP BY ALL;

COPY (
  WITH pools AS (
    SELECT t.flight, t.origin, t.destination, t.clock, t.own_orders,
           coalesce(sum(p.orders), 0)::BIGINT AS pooled_orders,
           sum(p.used)::BIGINT AS used,
           sum(p.weight * p.seconds)::BIGINT // nullif(sum(p.weight * p.used)::BIGINT, 0) AS mean_seconds
    FROM targets t
    LEFT JOIN totals p
      ON p.origin = t.origin AND p.destination = t.destination
     -- Its own orders and, if those are too few, the route's within two hours around the clock.
     AND (p.flight = t.flight OR t.own_orders < min_orders() AND abs(p.clock - t.clock) NOT BETWEEN 121 AND 1319)
    GROUP BY ALL
  )
  SELECT flight AS flight_number, origin, destination,
         printf('%02d:%02d', clock // 60, clock % 60) AS scheduled_time,
         CASE WHEN pooled_orders < min_orders() THEN 'TOO_FEW_ORDERS'
              WHEN used = 0 THEN 'ALL_OUTLIERS'
              WHEN own_orders >= min_orders() THEN 'OWN'
              ELSE 'SIMILAR' END AS basis,
         if(pooled_orders >= min_orders(), (mean_seconds + 30) // 60, NULL) AS buffer_minutes,
         if(pooled_orders >= min_orders(), mean_seconds, NULL) AS buffer_seconds,
         own_orders, pooled_orders,
         if(pooled_orders >= min_orders(), used, 0) AS samples
  FROM pools
) TO (getvariable('output')) (FORMAT csv, HEADER);
