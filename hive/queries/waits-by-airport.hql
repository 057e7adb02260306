-- What drivers and passengers waited at each airport, week by week, as of the latest date.
SELECT
  destination,
  first_day,
  orders,
  round(driver_wait_minutes, 1)         AS driver_wait_minutes,
  round(100 * passenger_first_share, 1) AS passenger_first_percent
FROM latest_waits
ORDER BY destination, first_day DESC;
