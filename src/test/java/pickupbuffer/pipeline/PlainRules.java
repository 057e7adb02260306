package pickupbuffer.pipeline;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pickupbuffer.testing.Product;

/** The rules as docs/rules.md states them, written for clarity alone. It shares no code with the product. */
final class PlainRules {
    static final LocalDate AS_OF = LocalDate.parse(Product.AS_OF);
    /** Stands in a row for the run's id. */
    static final String RUN_ID = "RUN";

    static final Map<String, ZoneId> ZONES =
            Map.of("LAX", ZoneId.of("America/Los_Angeles"), "DEL", ZoneId.of("Asia/Kolkata"));

    /** Why a row is left out before anything else is read. */
    enum Mark {
        NONE,
        DELETED,
        TEST,
        HOURLY
    }

    /** An order or a landing. Null is empty, and a null flight is a placeholder. Only updated is in microseconds. */
    record Line(
            String id,
            String flight,
            String origin,
            String destination,
            Long scheduled,
            Long actual,
            Long pickup,
            Long driverArrived,
            String status,
            Long updated,
            Mark mark) {

        Line landedAs(Line landing) {
            return new Line(
                    id,
                    flight,
                    origin != null ? origin : landing.origin,
                    destination,
                    landing.scheduled,
                    landing.actual,
                    pickup,
                    driverArrived,
                    status,
                    updated,
                    mark);
        }

        Long readableUpdate() {
            return destination == null && mark != Mark.DELETED ? null : updated;
        }

        boolean lacksLanding() {
            return scheduled == null || actual == null;
        }

        boolean completed() {
            return status.equals("completed") && pickup != null;
        }

        String name() {
            return flight + "," + origin + "," + destination;
        }

        ZonedDateTime local(long time) {
            return Instant.ofEpochSecond(time).atZone(destination == null ? ZoneOffset.UTC : ZONES.get(destination));
        }

        int clockMinute() {
            return local(scheduled).toLocalTime().toSecondOfDay() / 60;
        }

        long seconds() {
            return pickup - actual;
        }

        boolean isUsed() {
            return seconds() >= 5 * 60 && seconds() <= 180 * 60;
        }
    }

    /** Weights are in tenths, so that whole numbers are exact. */
    record Choices(
            List<Integer> weights, List<Integer> months, int minOrders, int similarMinutes, boolean volumeUsed) {}

    final Map<String, Long> rows = new TreeMap<>();
    final List<String> buffers = new ArrayList<>();
    private final Choices choices;
    private final List<Line> landings;
    private final boolean joined;

    PlainRules(List<Line> orderRows, List<Line> flightRows, Choices choices) {
        this.choices = choices;
        joined = !flightRows.isEmpty();
        landings = winners(
                flightRows.stream().filter(row -> row.flight != null).toList(),
                row -> List.of(row.name(), row.scheduled),
                by(Line::updated).thenComparing(by(Line::actual)));
        List<Line> versions = orderRows.stream().filter(this::reachesVersions).toList();
        Set<Line> notSetAside = Collections.newSetFromMap(new IdentityHashMap<>());
        notSetAside.addAll(versions);
        List<Line> winners = winners(
                        orderRows.stream()
                                .filter(row -> notSetAside.contains(row) || takesPart(row))
                                .toList(),
                        Line::id,
                        by((Line row) -> row.mark == Mark.DELETED && row.readableUpdate() == null)
                                .thenComparing(by(Line::readableUpdate))
                                .thenComparing(row -> row.mark == Mark.DELETED)
                                .thenComparing(notSetAside::contains)
                                .thenComparing(Line::completed)
                                .thenComparing(by(Line::pickup))
                                .thenComparing(by(Line::actual))
                                .thenComparing(by(Line::scheduled))
                                .thenComparing(by(Line::origin))
                                .thenComparing(by(Line::driverArrived))
                                .thenComparing(by(Line::flight))
                                .thenComparing(by(Line::destination)))
                .stream()
                .filter(notSetAside::contains)
                .toList();
        rows.put("superseded", (long) versions.size() - winners.size());
        List<Line> orders =
                winners.stream().map(this::outcome).filter(Objects::nonNull).toList();
        List<Line> upcoming = landings.stream()
                .filter(row -> !row.local(row.scheduled).toLocalDate().isBefore(AS_OF))
                .sorted(by(Line::scheduled))
                .toList();
        Stream.concat(counted(orders).stream(), upcoming.stream())
                .map(Line::name)
                .distinct()
                .sorted()
                .forEach(name -> buffers.add(buffer(name, orders, upcoming)));
    }

    private boolean reachesVersions(Line row) {
        if (row.mark != Mark.NONE) {
            return count("excluded");
        }
        if (row.flight == null) {
            return count("no_flight");
        }
        if (row.destination == null || (row.scheduled == null && !joined)) {
            return count("rejected");
        }
        if (joined && row.lacksLanding()
                ? row.pickup != null && isFarFromWindow(row.local(row.pickup).toLocalDate())
                : period(row) < 0) {
            return count("outside_window");
        }
        return !row.status.equals("paid") || count("rejected");
    }

    private boolean takesPart(Line setAside) {
        if (setAside.readableUpdate() == null) {
            return setAside.mark == Mark.DELETED;
        }
        LocalDate updated = setAside.local(setAside.updated / 1_000_000).toLocalDate();
        return !updated.isBefore(start(choices.months.size() - 1).minusDays(2));
    }

    private boolean isFarFromWindow(LocalDate day) {
        return day.isBefore(start(choices.months.size() - 1).minusDays(2)) || day.isAfter(AS_OF.plusDays(1));
    }

    private Line outcome(Line winner) {
        Line order = winner.completed() && winner.lacksLanding() ? joined(winner) : winner;
        if (!winner.completed()) {
            count("not_completed");
        } else if (order == null || order.actual == null) {
            count("no_landing");
        } else if (period(order) < 0) {
            count("outside_window");
        } else {
            count(order.isUsed() ? "used" : order.seconds() < 5 * 60 ? "too_short" : "too_long");
            return order;
        }
        return null;
    }

    private Line joined(Line order) {
        return landings.stream()
                .filter(row -> row.flight.equals(order.flight) && row.destination.equals(order.destination))
                .filter(row -> row.actual != null && Math.abs(row.actual - order.pickup) <= 12 * 3600)
                .min(by((Line row) -> order.origin != null && !row.origin.equals(order.origin))
                        .thenComparing(row -> Math.abs(row.actual - order.pickup))
                        .thenComparing(Line::actual)
                        .thenComparing(Line::scheduled)
                        .thenComparing(Line::origin))
                .map(order::landedAs)
                .orElse(null);
    }

    private String buffer(String name, List<Line> orders, List<Line> upcoming) {
        List<Line> ownWithOutliers =
                orders.stream().filter(order -> order.name().equals(name)).toList();
        List<Line> own = counted(ownWithOutliers);
        int minute = upcoming.stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .map(Line::clockMinute)
                .orElseGet(() -> commonestMinute(own));
        List<Line> poolWithOutliers = own.size() >= choices.minOrders
                ? ownWithOutliers
                : orders.stream()
                        .filter(order -> {
                            int apart = Math.abs(order.clockMinute() - minute);
                            return order.name().equals(name)
                                    || (order.name().endsWith(name.substring(name.indexOf(',')))
                                            && Math.min(apart, 1440 - apart) <= choices.similarMinutes);
                        })
                        .toList();
        List<Line> pool = counted(poolWithOutliers);
        List<Line> used = pool.stream().filter(Line::isUsed).toList();
        String start = name + "," + LocalTime.ofSecondOfDay(minute * 60L) + ",";
        String end = "," + (poolWithOutliers.size() - used.size()) + "," + name.endsWith("DEL") + "," + RUN_ID + ",";
        if (pool.size() < choices.minOrders || used.isEmpty()) {
            return start + (pool.size() < choices.minOrders ? "TOO_FEW_ORDERS" : "ALL_OUTLIERS") + ",,," + own.size()
                    + "," + pool.size() + ",0,,,,,,,,0" + end;
        }
        long seconds = used.stream()
                        .mapToLong(order -> weight(order) * order.seconds())
                        .sum()
                / weightWithin(used, 180);
        String percentiles = IntStream.of(50, 80, 90)
                .mapToObj(percent -> ","
                        + IntStream.rangeClosed(0, 180)
                                .filter(minutes ->
                                        100 * weightWithin(used, minutes) >= percent * weightWithin(used, 180))
                                .findFirst()
                                .orElseThrow())
                .collect(joining());
        PlainReadiness ready = new PlainReadiness(used, this::weight);
        return start + (own.size() >= choices.minOrders ? "OWN," : "SIMILAR,") + Math.round(seconds / 60.0) + ","
                + seconds + "," + own.size() + "," + pool.size() + "," + used.size() + percentiles + ","
                + ready + end + ready.loadingMinutes();
    }

    private List<Line> counted(List<Line> orders) {
        return orders.stream()
                .filter(order -> !choices.volumeUsed || order.isUsed())
                .toList();
    }

    private int commonestMinute(List<Line> own) {
        int latest = own.stream().mapToInt(this::period).min().orElseThrow();
        List<Integer> minutes = own.stream()
                .filter(order -> period(order) == latest)
                .map(Line::clockMinute)
                .toList();
        return Collections.min(
                minutes,
                Comparator.<Integer>comparingInt(minute -> -Collections.frequency(minutes, minute))
                        .thenComparingInt(minute -> minute));
    }

    private long weightWithin(List<Line> used, int minutes) {
        return used.stream()
                .filter(order -> order.seconds() <= minutes * 60L)
                .mapToLong(this::weight)
                .sum();
    }

    private long weight(Line order) {
        return choices.weights.get(period(order));
    }

    private int period(Line row) {
        LocalDate day = row.local(row.scheduled).toLocalDate();
        return IntStream.range(0, choices.months.size())
                .filter(period -> day.isBefore(AS_OF) && !day.isBefore(start(period)))
                .findFirst()
                .orElse(-1);
    }

    private LocalDate start(int period) {
        return AS_OF.minusMonths(choices.months.stream()
                .limit(period + 1L)
                .mapToInt(months -> months)
                .sum());
    }

    /** Gives false, so that a filter can count a row and drop it in one go. */
    private boolean count(String outcome) {
        rows.merge(outcome, 1L, Long::sum);
        return false;
    }

    private static List<Line> winners(List<Line> rows, Function<Line, Object> identity, Comparator<Line> order) {
        return List.copyOf(rows.stream()
                .collect(Collectors.toMap(identity, row -> row, BinaryOperator.maxBy(order)))
                .values());
    }

    private static <T extends Comparable<T>> Comparator<Line> by(Function<Line, T> value) {
        return Comparator.comparing(value, Comparator.nullsFirst(Comparator.naturalOrder()));
    }
}
