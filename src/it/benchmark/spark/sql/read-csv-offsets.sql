-- Orders from CSV whose times have their destination's offset. What precedes the offset is then the local time.
CREATE TEMPORARY VIEW order_file (
  order_id STRING, flight_number STRING, origin STRING, destination STRING,
  scheduled_landing STRING, actual_landing STRING, pickup_time STRING, status STRING, updated_at TIMESTAMP)
USING csv OPTIONS (path '${orders}', header true);

CREATE TEMPORARY FUNCTION local_part(text STRING) RETURNS BIGINT RETURN unix_seconds(CAST(left(text, 19) AS TIMESTAMP));

CREATE TEMPORARY VIEW orders AS
SELECT order_id, flight_number, origin, destination, status, local_part(scheduled_landing) AS scheduled,
       local_part(actual_landing) AS landed, local_part(pickup_time) AS picked, unix_seconds(updated_at) AS updated
FROM order_file;
