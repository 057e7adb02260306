-- Orders from a change feed, with its deletes.
CREATE VIEW orders AS
FROM read_csv(getvariable('orders'), header = true, auto_detect = false, columns = {
  order_id: VARCHAR, flight_number: VARCHAR, origin: VARCHAR, destination: VARCHAR,
  scheduled_landing: TIMESTAMP, actual_landing: TIMESTAMP, pickup_time: TIMESTAMP,
  status: VARCHAR, updated_at: TIMESTAMP, deleted: BOOLEAN});
