-- Orders from CSV whose times have their destination's offset. A TIMESTAMP drops that, and keeps the local time.
CREATE VIEW orders AS
SELECT *, false AS deleted FROM read_csv(getvariable('orders'), header = true, auto_detect = false, columns = {
  order_id: VARCHAR, flight_number: VARCHAR, origin: VARCHAR, destination: VARCHAR,
  scheduled_landing: TIMESTAMP, actual_landing: TIMESTAMP, pickup_time: TIMESTAMP,
  status: VARCHAR, updated_at: TIMESTAMP});
