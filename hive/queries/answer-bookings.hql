-- Answers a table of bookings as `lookup --bookings` does. It needs the columns flight_number, origin, destination and
-- `date`. The origin and the date may be null. A date is a DATE, a local TIMESTAMP, or ISO text with or without an offset.
--   beeline -u URL/pickup_buffer --hivevar bookings=sales.bookings -f hive/queries/answer-bookings.hql
WITH latest AS (
  SELECT DISTINCT run, as_of FROM latest_serving WHERE source = 'default'
),
known AS (
  SELECT c.* FROM codes c JOIN latest ON c.run = latest.run
),
asked AS (
  SELECT b.*, concat_ws('|', nvl(flight_number, ''), nvl(origin, ''), nvl(destination, ''), nvl(cast(`date` AS STRING), '')) AS question
  FROM ${hivevar:bookings} b
),
-- Each cell, or '' where it spells empty.
filled AS (
  SELECT DISTINCT
    question,
    regexp_replace(trim(nvl(flight_number, '')), an_empty_cell, '') AS typed_flight,
    regexp_replace(trim(nvl(origin, '')), an_empty_cell, '') AS typed_origin,
    regexp_replace(trim(nvl(destination, '')), an_empty_cell, '') AS typed_destination,
    regexp_replace(trim(nvl(cast(`date` AS STRING), '')), an_empty_cell, '') AS typed_date
  FROM (SELECT asked.*, '^(\\\\N|null|NULL|Null|NA|N/A|n/a|NaT|nan|NaN|None|<NA>|#N/A|[\\p{Pd}\\x{2212}]+)$' AS an_empty_cell
        FROM asked) a
),
-- Only what the lookup would read the same way gets a code. SQL cannot fold full-width letters, or tell a name before a
-- code in brackets from a code, so those cells are unreadable here.
patterns AS (
  SELECT filled.*,
    upper(regexp_replace(typed_flight, '[\\s\\p{Z}\\p{Pd}\\x{2212}]', '')) AS whole_flight,
    if(typed_flight RLIKE '[\\x{FF10}-\\x{FF19}\\x{FF21}-\\x{FF3A}\\x{FF41}-\\x{FF5A}]', '',
       concat(' ', upper(regexp_replace(typed_flight, '[^A-Za-z0-9]+', '  ')), ' ')) AS flight_words,
    '((?:[A-Z]{3}|[A-Z][A-Z0-9]|[0-9][A-Z])0*[1-9][0-9]{0,3}[A-Z]?)' AS a_flight,
    '[\\s\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\x{3000}-\\x{303F}\\x{30FB}\\x{30FC}]+' AS east_asian_words,
    concat('^([A-Z0-9]{3,4}?)(?:T\\d[A-Z]?|[\\s\\p{Pd}/,(]+(?:(?:T[ -]?)?(?:\\d\\d?[A-Z]?|[A-Z])|TBIT',
           '|TERM(?:INAL|\\.)?[ -]?\\w*|\\w+ TERMINAL)\\)?)?$') AS an_airport
  FROM filled
),
typed AS (
  SELECT
    question, typed_flight, typed_origin, typed_destination, typed_date,
    CASE WHEN whole_flight RLIKE concat('^', a_flight, '$') THEN whole_flight
         WHEN flight_words RLIKE concat(' \\d+ | ', a_flight, ' .* ', a_flight, ' ') THEN ''
         ELSE regexp_extract(flight_words, concat(' ', a_flight, ' '), 1) END AS flight,
    regexp_extract(upper(trim(regexp_replace(typed_origin, east_asian_words, ' '))), an_airport, 1) AS origin,
    regexp_extract(upper(trim(regexp_replace(typed_destination, east_asian_words, ' '))), an_airport, 1) AS destination,
    regexp_extract(typed_date, ':\\d\\d[.\\d]* ?(Z|[+-]\\d\\d:\\d\\d)$', 1) AS utc_offset
  FROM patterns
),
-- Codes as they are published. An empty one is not given, or cannot be read.
spelled AS (
  SELECT
    t.question, t.typed_flight, t.typed_origin, t.typed_destination, t.typed_date,
    concat(nvl(airline.published, regexp_extract(t.flight, '^([A-Z]{3}|..)', 1)),
           regexp_extract(t.flight, '^([A-Z]{3}|..)0*(.*)', 2)) AS n,
    nvl(o.published, t.origin) AS o,
    nvl(d.published, '') AS d,
    o.code IS NOT NULL AS origin_is_known,
    -- Tables of format 2 have countries, and no areas.
    nvl(d.area, d.country) AS destination_area,
    cast(to_date(if(t.utc_offset = '' OR d.time_zone IS NULL, substr(t.typed_date, 1, 10), cast(from_utc_timestamp(
      to_utc_timestamp(concat(translate(substr(t.typed_date, 1, 16), 'T', ' '), ':00'), concat('GMT', translate(t.utc_offset, 'Z', ''))),
      nvl(d.time_zone, 'UTC')) AS STRING))) AS STRING) AS on_day
  FROM typed t
  LEFT JOIN known airline ON airline.kind = 'airline' AND airline.code = substr(t.flight, 1, 3)
  LEFT JOIN known o ON o.kind = 'airport' AND o.code = t.origin
  LEFT JOIN known d ON d.kind = 'airport' AND d.code = t.destination
),
offered AS (
  SELECT s.*, concat_ws('/', nvl(flight_number, ''), nvl(origin, ''), nvl(destination, ''),
                        nvl(lower(cast(international AS STRING)), '')) AS lookup_key
  FROM latest_serving s
),
-- An origin that is no known airport counts only if some row has it. With no origin, a flight takes its usual one.
origins AS (
  SELECT b.question, max(b.origin_is_known OR (b.o != '' AND s.origin = b.o)) AS is_given,
         max(if(s.usual_origin AND s.flight_number = b.n, s.origin, NULL)) AS usual
  FROM (
    SELECT spelled.*, tried_key FROM spelled
    LATERAL VIEW explode(array(concat(n, '/', d), concat(n, '/'), concat('/', d))) tries AS tried_key
  ) b
  LEFT JOIN offered s ON concat(nvl(s.flight_number, ''), '/', nvl(s.destination, '')) = b.tried_key
  GROUP BY b.question
),
settled AS (
  SELECT b.question, b.n, b.d, b.destination_area, b.on_day,
         if(g.is_given, b.o, nvl(g.usual, '')) AS o,
         CASE WHEN b.typed_flight != '' AND b.n = '' THEN 'flight_number'
              WHEN b.typed_origin != '' AND b.o = '' THEN 'origin'
              WHEN b.typed_destination != '' AND b.d = '' THEN 'destination'
              WHEN b.typed_date != '' AND b.on_day IS NULL THEN 'date' END AS unreadable
  FROM spelled b JOIN origins g ON g.question = b.question
),
-- The settled origin, given or usual, decides the kind. With none, the kind is unknown.
resolved AS (
  SELECT b.question, b.n, b.o, b.d, b.on_day, b.unreadable,
         CASE WHEN b.o = '' OR b.d = '' THEN ''
              WHEN nvl(b.destination_area IN (nvl(o.area, o.country), o.preclears_for), false) THEN 'false'
              ELSE 'true' END AS international
  FROM settled b LEFT JOIN known o ON o.kind = 'airport' AND o.code = b.o
),
-- Each booking tries every key that could cover it, and the row of least precedence answers.
tried AS (
  SELECT question, d, on_day, unreadable, lookup_key FROM resolved
  LATERAL VIEW explode(array(
    concat_ws('/', n, o, d, ''), concat_ws('/', n, '', d, ''), concat_ws('/', n, o, '', ''), concat(n, '///'),
    concat_ws('/', '', o, d, ''), concat('//', d, '/', international), concat('///', international),
    concat('//', d, '/'), '///')) tries AS lookup_key
),
ranked AS (
  SELECT t.question, t.unreadable, s.recommended_minutes, s.source, s.measure, s.figure_minutes, s.lead_minutes, s.as_of,
         s.samples, row_number() OVER (PARTITION BY t.question ORDER BY s.precedence) AS place
  FROM tried t JOIN offered s ON s.lookup_key = t.lookup_key
  WHERE nvl(s.first_day, '') <= nvl(t.on_day, s.as_of) AND nvl(t.on_day, s.as_of) <= nvl(s.last_day, '9999')
    AND (s.source != 'network' OR t.d != '')
)
SELECT b.flight_number, b.origin, b.destination, b.`date`, r.recommended_minutes, r.source, r.measure,
       r.figure_minutes, r.lead_minutes, r.as_of, r.unreadable, r.samples
FROM asked b JOIN ranked r ON r.question = b.question AND r.place = 1;
