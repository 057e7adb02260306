-- Orders from CSV. Naming the types saves a pass to guess them.
CREATE TEMPORARY VIEW order_file (
  order_id STRING, flight_number STRING, origin STRING, destination STRING,
  scheduled_landing TIMESTAMP, actual_landing TIMESTAMP, pickup_time TIMESTAMP, status STRING, updated_at TIMESTAMP)
USING csv OPTIONS (path '${orders}', header true);

CREATE TEMPORARY VIEW orders AS
SELECT order_id, flight_number, origin, destination, status, unix_seconds(scheduled_landing) AS scheduled,
       unix_seconds(actual_landing) AS landed, unix_seconds(pickup_time) AS picked, unix_seconds(updated_at) AS updated
FROM order_file;
