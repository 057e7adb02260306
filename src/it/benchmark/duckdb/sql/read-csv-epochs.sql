-- Orders from CSV with UUIDs, and times as milliseconds since 1970.
CREATE VIEW instants AS
SELECT * REPLACE (scheduled_landing * 1000 AS scheduled_landing, actual_landing * 1000 AS actual_landing,
                  pickup_time * 1000 AS pickup_time)
FROM read_csv(getvariable('orders'), header = true, auto_detect = false, columns = {
  order_id: UUID, flight_number: VARCHAR, origin: VARCHAR, destination: VARCHAR,
  scheduled_landing: BIGINT, actual_landing: BIGINT, pickup_time: BIGINT, status: VARCHAR, updated_at: BIGINT});
CREATE VIEW orders AS FROM in_local_time('instants');
