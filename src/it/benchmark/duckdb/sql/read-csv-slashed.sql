-- Orders from CSV with whole-number ids, and dates as in 3/20/2024.
CREATE VIEW orders AS
SELECT *, false AS deleted FROM read_csv(
  getvariable('orders'), header = true, auto_detect = false, timestampformat = '%m/%d/%Y %H:%M:%S', columns = {
    order_id: BIGINT, flight_number: VARCHAR, origin: VARCHAR, destination: VARCHAR,
    scheduled_landing: TIMESTAMP, actual_landing: TIMESTAMP, pickup_time: TIMESTAMP,
    status: VARCHAR, updated_at: TIMESTAMP});
