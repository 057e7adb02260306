package pickupbuffer.benchmark.data;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A seeded network of flights, their landings and their orders. */
final class Simulation {
    static final LocalDate AS_OF = LocalDate.of(2024, 4, 1);

    private static final long SEED = 20_240_401;
    private static final int SECONDS_A_DAY = 86_400;
    private static final double NEVER_LANDS_SHARE = 0.015;
    /** Fourteen whole weeks: the default window of 91 days, and the week before it. */
    private static final List<LocalDate> HISTORY =
            AS_OF.minusWeeks(14).datesUntil(AS_OF).toList();

    private final Shape shape;
    private final double orders;
    private final double[] shares;
    private final List<Flight> flights = new ArrayList<>();
    private long ordersDrawn;

    /** The row count is met on average: each landing draws its own number of orders. */
    Simulation(Shape shape, long rows, int flightCount) {
        this.shape = shape;
        this.orders = rows / Bookings.ROWS_PER_ORDER;
        this.shares = shape.shares(flightCount);
        SplittableRandom random = new SplittableRandom(SEED);
        // Fewer flights serve fewer airports, so that a route keeps about ten flights to pool.
        int airports = Math.max(2, Math.min(Airport.ALL.size(), (int) Math.sqrt(flightCount / 10.0)));
        int stride = Airport.ALL.size() / airports;
        for (int index = 0; index < flightCount; index++) {
            int from = shape == Shape.ONE_ROUTE ? 1 : random.nextInt(airports);
            int to = shape == Shape.ONE_ROUTE ? 0 : (from + random.nextInt(1, airports)) % airports;
            flights.add(Flight.draw(index, Airport.ALL.get(from * stride), Airport.ALL.get(to * stride), random));
        }
    }

    /** The rows as a change log has them: by the instant of updated_at. */
    void ordersByTime(Consumer<Order> rows) {
        NavigableMap<Long, List<Order>> byDay = new TreeMap<>();
        for (LocalDate day : HISTORY) {
            for (Flight flight : flights) {
                drawOrders(
                        flight,
                        day,
                        order -> byDay.computeIfAbsent(order.updated() / SECONDS_A_DAY, key -> new ArrayList<>())
                                .add(order));
            }
            // No later landing can be booked this early, in any time zone.
            drain(byDay.headMap(day.toEpochDay() - Bookings.LONGEST_LEAD_DAYS, false), rows);
        }
        drain(byDay, rows);
    }

    /** The same rows, one flight after another. */
    void ordersByFlight(Consumer<Order> rows) {
        for (Flight flight : flights) {
            for (LocalDate day : HISTORY) {
                drawOrders(flight, day, rows);
            }
        }
    }

    /** Every landing of the history, booked or not, and the timetable of the week to come. */
    void landings(Consumer<Landing> rows) {
        for (LocalDate day : HISTORY.get(0).datesUntil(AS_OF.plusWeeks(1)).toList()) {
            for (Flight flight : flights) {
                if (flight.fliesOn(day)) {
                    rows.accept(drawLanding(flight, day, randomFor(flight, day)));
                }
            }
        }
    }

    private static void drain(NavigableMap<Long, List<Order>> days, Consumer<Order> rows) {
        for (List<Order> day : days.values()) {
            day.sort(Comparator.comparingLong(Order::updated));
            day.forEach(rows);
        }
        days.clear();
    }

    private void drawOrders(Flight flight, LocalDate day, Consumer<Order> rows) {
        if (!flight.fliesOn(day)) {
            return;
        }
        SplittableRandom random = randomFor(flight, day);
        Bookings bookings = new Bookings(drawLanding(flight, day, random), shape.placeholderShare(), random);
        double expected = orders * shares[flight.index()] / (HISTORY.size() / 7.0 * flight.daysAWeek());
        long count = (long) (expected + random.nextDouble());
        for (long drawn = 0; drawn < count; drawn++) {
            bookings.drawOrder(ordersDrawn++, rows);
        }
    }

    private static Landing drawLanding(Flight flight, LocalDate day, SplittableRandom random) {
        long scheduled = flight.scheduledOn(day);
        if (!day.isBefore(AS_OF) || random.nextDouble() < NEVER_LANDS_SHARE) {
            return new Landing(flight, scheduled, Landing.NEVER);
        }
        long delayMinutes = Math.round(25 * random.nextExponential()) - 20;
        return new Landing(flight, scheduled, scheduled + 60 * delayMinutes);
    }

    /** A stream of its own for each flight and day makes the rows independent of the order they are drawn in. */
    private static SplittableRandom randomFor(Flight flight, LocalDate day) {
        return new SplittableRandom(SEED + (day.toEpochDay() << 32) + flight.index()).split();
    }
}
