-- Orders from Parquet. Times are read as the microseconds that the file stores.
CREATE TEMPORARY VIEW order_file (
  order_id STRING, flight_number STRING, origin STRING, destination STRING,
  scheduled_landing BIGINT, actual_landing BIGINT, pickup_time BIGINT, status STRING, updated_at BIGINT)
USING parquet OPTIONS (path '${orders}');

CREATE TEMPORARY VIEW orders AS
SELECT order_id, flight_number, origin, destination, status, scheduled_landing DIV 1000000 AS scheduled,
       actual_landing DIV 1000000 AS landed, pickup_time DIV 1000000 AS picked, updated_at DIV 1000000 AS updated
FROM order_file;
