-- Orders from Parquet.
CREATE VIEW orders AS
SELECT *, false AS deleted FROM read_parquet(getvariable('orders'));
