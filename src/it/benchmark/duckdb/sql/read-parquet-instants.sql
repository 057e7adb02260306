-- Orders from Parquet whose timestamps are instants.
CREATE VIEW instants AS
SELECT * REPLACE (epoch_us(scheduled_landing) AS scheduled_landing, epoch_us(actual_landing) AS actual_landing,
                  epoch_us(pickup_time) AS pickup_time)
FROM read_parquet(getvariable('orders'));
CREATE VIEW orders AS FROM in_local_time('instants');
