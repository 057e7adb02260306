-- Orders from CSV with whole-number ids, and dates as in 3/20/2024.
CREATE TEMPORARY VIEW order_file (
  order_id BIGINT, flight_number STRING, origin STRING, destination STRING,
  scheduled_landing TIMESTAMP, actual_landing TIMESTAMP, pickup_time TIMESTAMP, status STRING, updated_at TIMESTAMP)
USING csv OPTIONS (path '${orders}', header true, timestampFormat 'M/d/yyyy HH:mm:ss');

CREATE TEMPORARY VIEW orders AS
SELECT order_id, flight_number, origin, destination, status, unix_seconds(scheduled_landing) AS scheduled,
       unix_seconds(actual_landing) AS landed, unix_seconds(pickup_time) AS picked, unix_seconds(updated_at) AS updated
FROM order_file;
