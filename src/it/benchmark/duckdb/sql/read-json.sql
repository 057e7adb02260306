-- Orders from JSON lines.
CREATE VIEW orders AS
SELECT *, false AS deleted FROM read_json(getvariable('orders'), format = 'newline_delimited', columns = {
  order_id: VARCHAR, flight_number: VARCHAR, origin: VARCHAR, destination: VARCHAR,
  scheduled_landing: TIMESTAMP, actual_landing: TIMESTAMP, pickup_time: TIMESTAMP,
  status: VARCHAR, updated_at: TIMESTAMP});
