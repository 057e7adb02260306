package pickupbuffer.serving;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.LongIntHashMap;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import pickupbuffer.avro.Served;
import pickupbuffer.output.Records;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.DayMap;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Window;

/** Answers any booking from a serving table: of the rows that match it, the one of least precedence wins. */
public final class Lookup {
    /** The columns of a row that are its answer. */
    public static final List<String> ANSWER_COLUMNS = Collections.unmodifiableList(
            Arrays.asList("recommended_minutes", "source", "measure", "note", "figure_minutes", "lead_minutes"));

    private final Map<Target, Served> undated = new HashMap<>();
    private final Map<Target, DayMap<Served>> dated = new HashMap<>();

    /** By {@link ArrivalKey}. */
    private final LongIntHashMap usualOrigins = new LongIntHashMap();

    /** Many rows have the same answer and precedence. The first of them stands for all, whatever its keys. */
    private final Map<List<Object>, Served> distinct = new HashMap<>();

    private Served ofUnknownDestination;

    public static Lookup of(Records<Served> rows) throws IOException {
        Lookup lookup = new Lookup();
        rows.forEach(lookup::add);
        return lookup;
    }

    public static List<Object> answerOf(Served row) {
        return ANSWER_COLUMNS.stream().map(row::get).collect(toList());
    }

    void add(Served row) {
        Target key = Target.of(row.getFlightNumber(), row.getOrigin(), row.getDestination(), row.getInternational());
        Served served = distinct.computeIfAbsent(Arrays.asList(row.getPrecedence(), answerOf(row)), unused -> row);
        if (row.getFirstDay() == null && row.getLastDay() == null) {
            undated.merge(key, served, Lookup::better);
        } else {
            dated.computeIfAbsent(key, unused -> new DayMap<>())
                    .put(Window.between(row.getFirstDay(), row.getLastDay()), served);
        }
        if (row.getUsualOrigin()) {
            usualOrigins.putIfAbsent(ArrivalKey.of(key.number, key.destination), key.origin);
        }
        if (Source.DEFAULT.gave(served) && key.number == FlightNumber.NONE) {
            ofUnknownDestination = served;
        }
    }

    boolean hasDatedOverrides() {
        return !dated.isEmpty();
    }

    /** The default matches every booking, so there is always a row. It is shared: read only its answer's columns. */
    public Served recommend(Target booking, long day) {
        Served best = null;
        for (Target key : booking.coveringKeys()) {
            DayMap<Served> byDay = dated.get(key);
            best = better(better(best, undated.get(key)), byDay == null ? null : byDay.get(day));
        }
        return Source.NETWORK.gave(best) && booking.destination == AirportCode.NONE ? ofUnknownDestination : best;
    }

    /** The booking's origin if it is a known airport or has a row. Otherwise the flight's usual origin, if any. */
    int originOf(Target booking, boolean isKnownAirport) {
        Predicate<Target> hasRow =
                key -> key.origin != AirportCode.NONE && (undated.containsKey(key) || dated.containsKey(key));
        boolean given = booking.origin != AirportCode.NONE
                && (isKnownAirport || booking.coveringKeys().stream().anyMatch(hasRow));
        return given ? booking.origin : usualOrigins.get(ArrivalKey.of(booking.number, booking.destination));
    }

    private static Served better(Served first, Served second) {
        return first == null || (second != null && second.getPrecedence() < first.getPrecedence()) ? second : first;
    }
}
