-- Orders from Parquet.
CREATE VIEW orders AS FROM read_parquet(getvariable('orders'));
