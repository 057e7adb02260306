package pickupbuffer.serving;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.avro.Served;
import pickupbuffer.common.RunConfig;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.DayMap;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Window;

/** Makes the serving table from the pools of flights and routes, in any order. Overrides are rows of their own. */
public final class ServingTable {
    private final Rules rules;
    private final Serving serving;
    private final boolean mixesKinds;
    private final Map<Long, List<Long>> soldByOperating;
    private final List<FlightRow> flights = new ArrayList<>();

    /** The rows of routes, and later those of airports and the network. */
    private final Map<Target, Served> places = new LinkedHashMap<>();

    private final Map<Target, Pool> widerPools = new LinkedHashMap<>();

    /** All that is kept of a flight, so that a million fit. */
    private static final class FlightRow {
        final Target target;
        final long orders;

        /** Null if it has no figure of its own. */
        final Served own;

        FlightRow(Target target, long orders, Served own) {
            this.target = target;
            this.orders = orders;
            this.own = own;
        }
    }

    public ServingTable(RunConfig config, Rules rules, Serving serving) {
        this.rules = rules;
        this.serving = serving;
        mixesKinds = config.spec.getMixesKinds();
        soldByOperating = config.aliases.soldByOperating();
    }

    public void add(Flight flight, long ownOrders, Pool pool) {
        Served own = rules.trusts(pool) ? serving.of(pool, Source.FLIGHT, rules) : null;
        flights.add(new FlightRow(Target.of(flight), ownOrders, own));
    }

    public void add(Route route, Pool pool) {
        List<Target> keys = Target.of(null, route.origin, route.destination, route.international)
                .widerKeys();
        addPlace(keys.get(0), pool);
        for (Target key : keys.subList(1, keys.size())) {
            if (!mixesKinds || key.source() != Source.NETWORK) {
                Pool wider = widerPools.computeIfAbsent(key, unused -> new Pool(pool.periods.size()));
                wider.add(pool);
            }
        }
    }

    /** The pool of an airport's arrivals or the network's, which a flight gets if its route has no figure. */
    public Optional<Pool> widerPool(Flight flight) {
        Stream<Pool> pools = Target.of(flight).widerKeys().stream().map(widerPools::get);
        return pools.filter(pool -> pool != null && rules.trusts(pool)).findFirst();
    }

    /** Null if the airport has no arrivals of that kind. */
    public Pool airportPool(String airport, boolean international) {
        return widerPools.get(Target.of(null, null, airport, international));
    }

    /** Call this after every flight and route has been added. */
    public void forEachRow(Consumer<Served> out) {
        forEachOverride(out);
        widerPools.forEach(this::addPlace);
        Map<Target, Served> defaults = new LinkedHashMap<>();
        for (Boolean kind : mixesKinds ? Collections.<Boolean>singletonList(null) : Arrays.asList(false, true, null)) {
            defaults.put(Target.of(null, null, null, kind), serving.ofDefault());
        }
        // Of a number's flights to one airport, the busiest comes first, and gives the usual origin.
        flights.sort(Comparator.comparingLong(ServingTable::arrivalKey)
                .thenComparingLong(flight -> -flight.orders)
                .thenComparingInt(flight -> flight.target.origin));
        List<Served> soldRows = new ArrayList<>();
        for (int i = 0; i < flights.size(); i++) {
            FlightRow flight = flights.get(i);
            Served figure = flight.own != null ? flight.own : fallbackOf(flight.target, defaults);
            Served row = keyed(figure, flight.target.flightKey(), Window.ALWAYS);
            row.setUsualOrigin(i == 0 || arrivalKey(flights.get(i - 1)) != arrivalKey(flight));
            out.accept(row);
            underSoldNumbers(row, flight.target, soldRows::add);
        }
        soldRows.forEach(out);
        places.forEach((key, figure) -> out.accept(keyed(figure, key, Window.ALWAYS)));
        defaults.forEach((key, figure) -> out.accept(keyed(figure, key, Window.ALWAYS)));
    }

    /** Where lines overlap, which they may before the as-of date, the one that ends first wins. */
    private void forEachOverride(Consumer<Served> out) {
        Function<MinutesLine, Window> days = line -> Window.between(line.getFirstDay(), line.getLastDay());
        List<MinutesLine> lines = new ArrayList<>(serving.overrides);
        lines.sort(Comparator.<MinutesLine>comparingLong(line -> days.apply(line).lastDay)
                .thenComparingLong(MinutesLine::getLine)
                .reversed());
        Map<Target, DayMap<MinutesLine>> byKey = new LinkedHashMap<>();
        lines.forEach(line ->
                byKey.computeIfAbsent(Target.of(line), unused -> new DayMap<>()).put(days.apply(line), line));
        byKey.forEach((key, byDay) -> byDay.forEach((range, line) -> {
            Served row = keyed(serving.of(line), key, range);
            out.accept(row);
            underSoldNumbers(row, key, out);
        }));
    }

    private void addPlace(Target key, Pool pool) {
        if (rules.trusts(pool)) {
            places.put(key, serving.of(pool, key.source(), rules));
        }
    }

    private Served fallbackOf(Target flight, Map<Target, Served> defaults) {
        Stream<Served> rows = flight.widerKeys().stream().map(key -> places.getOrDefault(key, defaults.get(key)));
        return rows.filter(Objects::nonNull).findFirst().get();
    }

    private void underSoldNumbers(Served row, Target key, Consumer<Served> out) {
        for (long sold : soldByOperating.getOrDefault(key.number, Collections.emptyList())) {
            out.accept(Served.newBuilder(row)
                    .setFlightNumber(FlightNumber.text(sold))
                    .build());
        }
    }

    private static long arrivalKey(FlightRow flight) {
        return ArrivalKey.of(flight.target.number, flight.target.destination);
    }

    /**
     * Overrides are 1 to 6, the most specific first. Then come a flight (7), a route (8), the airport, the network and
     * the default for one kind (9 to 11), and those three for an unknown kind (12 to 14).
     */
    private static int precedence(Target key, Source source) {
        boolean hasNumber = key.number != FlightNumber.NONE;
        boolean hasDestination = key.destination != AirportCode.NONE;
        if (source == Source.OVERRIDE) {
            return (!hasNumber ? 5 : hasDestination ? 1 : 3) + (key.origin == AirportCode.NONE ? 1 : 0);
        }
        if (key.origin != AirportCode.NONE) {
            return hasNumber ? 7 : 8;
        }
        return (key.international != null ? 9 : 12) + (hasDestination ? 0 : source == Source.NETWORK ? 1 : 2);
    }

    private static Served keyed(Served figure, Target key, Window days) {
        Served row = new Served();
        Lookup.ANSWER_COLUMNS.forEach(column -> row.put(column, figure.get(column)));
        row.setPrecedence(precedence(key, Source.of(figure)));
        row.setFlightNumber(key.number == FlightNumber.NONE ? null : FlightNumber.text(key.number));
        row.setOrigin(key.origin == AirportCode.NONE ? null : AirportCode.text(key.origin));
        row.setDestination(key.destination == AirportCode.NONE ? null : AirportCode.text(key.destination));
        row.setInternational(key.international);
        row.setFirstDay(
                days.firstDay == Window.ALWAYS.firstDay ? null : days.first().toString());
        row.setLastDay(
                days.lastDay == Window.ALWAYS.lastDay ? null : days.last().toString());
        return row;
    }
}
