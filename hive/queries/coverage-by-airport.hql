-- How many flights, and how many of their orders, have a buffer at each airport on the latest date.
SELECT
  destination,
  count(*)                                                                          AS flights,
  count(buffer_minutes)                                                             AS flights_with_buffer,
  sum(own_orders)                                                                   AS orders,
  round(100 * sum(if(buffer_minutes IS NULL, 0, own_orders)) / sum(own_orders), 1)  AS percent_of_orders_covered
FROM latest_buffers
GROUP BY destination
ORDER BY orders DESC, destination;
