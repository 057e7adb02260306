package pickupbuffer.serving;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.avro.Served;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.AirportPools;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Arrivals;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Window;

/**
 * Makes the serving table from the pools of flights and routes, which may come in any order. A row has the overrides
 * that cover it applied, so a key has one row for each stretch of days with one answer.
 */
public final class ServingTable {
    private final Rules rules;
    private final Serving serving;
    private final Map<Long, List<Long>> soldByOperating;
    private final AirportPools airports = new AirportPools();
    private final Map<Target, Recommendation> places = new HashMap<>();
    private final List<SeenFlight> flights = new ArrayList<>();

    /** All that is kept of a flight, so that a million fit. */
    private static final class SeenFlight {
        final Target target;
        final long orders;
        /** Null if it has no figure of its own. */
        final Recommendation own;

        SeenFlight(Target target, long orders, Recommendation own) {
            this.target = target;
            this.orders = orders;
            this.own = own;
        }
    }

    public ServingTable(Rules rules, Aliases aliases, Serving serving) {
        this.rules = rules;
        this.serving = serving;
        soldByOperating = aliases.soldByOperating();
        places.put(Target.ANY, serving.ofDefault());
    }

    public void add(Decision decision) {
        add(decision.flight, decision.ownOrders, decision.pool);
    }

    public void add(Flight flight, long ownOrders, Pool pool) {
        flights.add(new SeenFlight(
                Target.of(flight),
                ownOrders,
                serving.of(pool, Source.FLIGHT, rules).orElse(null)));
    }

    public void add(Route route, Pool pool) {
        airports.add(route, pool);
        serving.of(pool, Source.ROUTE, rules)
                .ifPresent(figure -> places.put(Target.of(route).key(), figure));
    }

    public SortedMap<Arrivals, Pool> airportPools() {
        return airports.pools();
    }

    /** Once all are added. Flights come first, and the default last. */
    public void forEachRow(Consumer<Served> out) {
        Set<Target> overridden = new TreeSet<>(serving.overrides.targets());
        airports.pools()
                .forEach((arrivals, pool) -> serving.of(pool, Source.AIRPORT, rules)
                        .ifPresent(figure -> places.put(Target.of(arrivals), figure)));
        // Of a number's flights to one airport, the busiest comes first, and answers a booking with no origin.
        flights.sort(Comparator.<SeenFlight>comparingLong(
                        flight -> ArrivalKey.of(flight.target.number, flight.target.destination))
                .thenComparingLong(flight -> -flight.orders)
                .thenComparingInt(flight -> flight.target.origin));
        Target previous = Target.ANY;
        for (SeenFlight flight : flights) {
            Target target = flight.target;
            Recommendation figure = flight.own != null
                    ? flight.own
                    : target.covering().stream()
                            .map(places::get)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .get();
            write(
                    target.key(),
                    !target.withoutOrigin().equals(previous),
                    serving.overrides.covering(target),
                    figure,
                    out);
            overridden.remove(target.key());
            previous = target.withoutOrigin();
        }
        overridden.addAll(places.keySet());
        for (Target key : overridden) {
            List<MinutesLine> lines = serving.overrides.covering(key).stream()
                    .filter(line ->
                            places.containsKey(key) || MinutesTable.target(line).equals(key))
                    .collect(toList());
            write(key, false, lines, places.get(key), out);
        }
    }

    /** With no figure, the key has rows only for the days of its overrides. */
    private void write(
            Target key, boolean usualOrigin, List<MinutesLine> overrides, Recommendation figure, Consumer<Served> out) {
        if (overrides.isEmpty()) {
            write(key, usualOrigin, Window.ALWAYS, figure, out);
            return;
        }
        NavigableSet<Long> changes = new TreeSet<>(Arrays.asList(Window.ALWAYS.firstDay, Window.ALWAYS.lastDay + 1));
        overrides.stream()
                .map(MinutesTable::days)
                .forEach(days -> Collections.addAll(changes, days.firstDay, days.lastDay + 1));
        for (long first : changes.headSet(changes.last())) {
            Window days = new Window(first, changes.higher(first) - 1);
            Recommendation served = overrides.stream()
                    .filter(line -> MinutesTable.days(line).contains(first))
                    .findFirst()
                    .map(serving::of)
                    .orElse(figure);
            write(key, usualOrigin, days, served, out);
        }
    }

    private void write(Target key, boolean usualOrigin, Window days, Recommendation served, Consumer<Served> out) {
        if (served != null) {
            out.accept(row(key, usualOrigin, days, served));
            for (long sold : soldByOperating.getOrDefault(key.number, Collections.emptyList())) {
                out.accept(row(key.withNumber(sold), usualOrigin, days, served));
            }
        }
    }

    private static Served row(Target key, boolean usualOrigin, Window days, Recommendation served) {
        return new Served(
                key.precedence(),
                key.number == FlightNumber.NONE ? null : FlightNumber.text(key.number),
                key.origin == AirportCode.NONE ? null : AirportCode.text(key.origin),
                key.destination == AirportCode.NONE ? null : AirportCode.text(key.destination),
                key.kind == Arrivals.Kind.ALL ? null : key.kind == Arrivals.Kind.INTERNATIONAL,
                usualOrigin,
                days.firstDay == Window.ALWAYS.firstDay ? null : days.first().toString(),
                days.lastDay == Window.ALWAYS.lastDay ? null : days.last().toString(),
                served.minutes,
                served.source.toString(),
                served.measure,
                served.note);
    }
}
