package pickupbuffer.pipeline;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.pipeline.PlainRules.Choices;
import pickupbuffer.pipeline.PlainRules.Line;
import pickupbuffer.pipeline.PlainRules.Mark;
import pickupbuffer.testing.Samples;

/** Seeded orders, landings and settings. Values come from few choices, so that ties and edges are common. */
final class RandomInput {
    /** In microseconds: long before the window, and three times within one second inside it. */
    private static final Long[] UPDATES = {
        null, 1_700_000_000_000_000L, 1_711_000_000_000_000L, 1_711_000_000_000_001L, 1_711_000_000_900_000L
    };

    final List<Line> orders = new ArrayList<>();
    final List<Line> landings = new ArrayList<>();
    final Choices choices;
    private final Random random;

    RandomInput(long seed, boolean joined) {
        random = new Random(seed);
        choices = pick(
                new Choices(List.of(30, 20, 10), List.of(1, 1, 1), pick(8, 25), pick(0, 90, 120), random.nextBoolean()),
                new Choices(List.of(7, 1), List.of(1, 2), pick(5, 30), pick(30, 720), random.nextBoolean()));
        for (int i = 0; i < 500; i++) {
            Line landing = landing();
            for (int version = joined ? 1 + random.nextInt(2) : 0; version > 0; version--) {
                landings.add(new Line(
                        "",
                        landing.flight(),
                        landing.origin(),
                        landing.destination(),
                        landing.scheduled(),
                        pick(landing.actual(), landing.actual(), landing.scheduled() + 600),
                        null,
                        null,
                        "",
                        pick(UPDATES),
                        Mark.NONE));
            }
            for (int order = random.nextInt(4); order > 0; order--) {
                String id = "B" + random.nextInt(3000);
                for (int version = pick(1, 1, 2, 3); version > 0; version--) {
                    orders.add(order(id, landing, joined && random.nextInt(4) > 0));
                }
                if (random.nextInt(3) == 0) {
                    orders.add(changed(orders.get(orders.size() - 1)));
                }
            }
        }
    }

    List<Object> options() {
        return List.of(
                "--weights",
                choices.weights().stream()
                        .map(tenths -> tenths / 10 + "." + tenths % 10)
                        .collect(joining(",")),
                "--months",
                StringUtils.join(choices.months(), ','),
                "--min-orders",
                choices.minOrders(),
                "--similar-hours",
                choices.similarMinutes() / 60.0,
                "--volume",
                choices.volumeUsed() ? "used" : "all",
                "--where",
                "service!=hourly",
                "--force");
    }

    /** The lines in a new order, spelled anew, and dealt into files. Some have a note that looks like more rows. */
    List<String> files(List<Line> lines, int count) {
        List<Line> shuffled = new ArrayList<>(lines);
        Collections.shuffle(shuffled, random);
        return IntStream.range(0, count)
                .mapToObj(file -> "note,driver_arrived,is_deleted,is_test,service," + Samples.HEADER
                        + IntStream.range(0, shuffled.size())
                                .filter(row -> row % count == file)
                                .mapToObj(row -> text(shuffled.get(row)))
                                .collect(joining()))
                .toList();
    }

    private Line landing() {
        int number = random.nextBoolean() ? 1 : 2 + random.nextInt(25);
        String destination = pick("LAX", "LAX", "DEL");
        LocalDate day = random.nextInt(6) == 0
                ? pick(PlainRules.AS_OF, PlainRules.AS_OF.minusMonths(3)).plusDays(random.nextInt(7) - 4)
                : PlainRules.AS_OF.minusDays(random.nextInt(95));
        long scheduled = day.atStartOfDay()
                .plusMinutes((number * 270 + pick(0, 0, 90, 1410)) % 1440)
                .atZone(PlainRules.ZONES.get(destination))
                .toEpochSecond();
        return new Line(
                "",
                random.nextInt(25) == 0 ? null : "AA" + number,
                pick("JFK", "JFK", "EWR"),
                destination,
                scheduled,
                random.nextInt(20) == 0 ? null : scheduled + pick(-600, 0, 4000),
                null,
                null,
                "",
                null,
                Mark.NONE);
    }

    /** The row as a feed sends it again: corrected, blanked or marked. */
    private Line changed(Line row) {
        return new Line(
                row.id(),
                pick(row.flight(), row.flight(), "AA1", null),
                row.origin(),
                pick(row.destination(), row.destination(), row.destination(), "LAX", null),
                row.scheduled(),
                row.actual(),
                pick(row.pickup(), row.pickup(), null),
                row.driverArrived(),
                row.status(),
                pick(row.updated(), pick(UPDATES)),
                pick(Mark.NONE, Mark.NONE, Mark.NONE, Mark.DELETED, Mark.DELETED, Mark.TEST, Mark.HOURLY));
    }

    private Line order(String id, Line landing, boolean awaitsLanding) {
        long landed = Objects.requireNonNullElse(landing.actual(), landing.scheduled());
        Long pickup = random.nextInt(15) == 0
                ? null
                : landed + (random.nextInt(5) == 0 ? pick(299, 300, 10_800, 10_801, 43_200) : random.nextInt(5000));
        String status = random.nextInt(8) > 0 ? "completed" : pick("cancelled", "booked", "paid");
        return new Line(
                id,
                landing.flight(),
                awaitsLanding ? pick(null, landing.origin()) : pick(landing.origin(), landing.origin(), "EWR"),
                landing.destination(),
                awaitsLanding ? pick(null, null, landing.scheduled()) : landing.scheduled(),
                awaitsLanding ? null : landing.actual(),
                pickup,
                pickup == null || random.nextInt(4) == 0
                        ? null
                        : pickup - pick(-700, -60, 0, 0, 120, 121, 600, 601, 900, 2000),
                status,
                pick(UPDATES),
                Mark.NONE);
    }

    private String text(Line line) {
        String flight = line.flight() == null
                ? pick("", "TBD")
                : pick(line.flight(), line.flight().replace("AA", "aa 00"));
        return String.join(
                        ",",
                        pick(
                                "",
                                "",
                                "\"see\nbelow, \"\"AA1\"\"\n"
                                        + Samples.WORKED.lines().toList().get(1) + "\""),
                        time(line, line.driverArrived()),
                        line.mark() == Mark.DELETED ? pick("1", "true") : pick("", "0"),
                        line.mark() == Mark.TEST ? "yes" : pick("no", "FALSE"),
                        line.mark() == Mark.HOURLY ? "Hourly" : pick("", "pickup"),
                        line.id(),
                        flight,
                        Objects.toString(line.origin(), ""),
                        Objects.toString(line.destination(), ""),
                        time(line, line.scheduled()),
                        time(line, line.actual()),
                        time(line, line.pickup()),
                        line.status(),
                        line.updated() == null
                                ? ""
                                : pick(
                                                BigDecimal.valueOf(line.updated(), 6),
                                                Instant.EPOCH.plus(line.updated(), ChronoUnit.MICROS))
                                        .toString())
                + "\n";
    }

    private String time(Line line, Long time) {
        if (time == null || line.destination() == null) {
            return Objects.toString(time, "");
        }
        return pick(
                time.toString(),
                line.local(time).toOffsetDateTime().toString(),
                DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(line.local(time)));
    }

    @SafeVarargs
    private <T> T pick(T... values) {
        return values[random.nextInt(values.length)];
    }
}
