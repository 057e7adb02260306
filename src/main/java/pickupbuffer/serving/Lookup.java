package pickupbuffer.serving;

import com.carrotsearch.hppc.LongIntHashMap;
import java.io.IOException;
import java.util.Arrays;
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
    private final Map<Target, Recommendation> undated = new HashMap<>();
    private final Map<Target, DayMap<Recommendation>> dated = new HashMap<>();

    /** By {@link ArrivalKey}. */
    private final LongIntHashMap usualOrigins = new LongIntHashMap();

    /** Many rows have the same answer, and share one object. */
    private final Map<List<Object>, Recommendation> distinct = new HashMap<>();

    private Recommendation ofUnknownDestination;

    public static Lookup of(Records<Served> rows) throws IOException {
        Lookup lookup = new Lookup();
        rows.forEach(lookup::add);
        return lookup;
    }

    boolean hasDatedRows() {
        return !dated.isEmpty();
    }

    void add(Served row) {
        Target key = Target.of(row.getFlightNumber(), row.getOrigin(), row.getDestination(), row.getInternational());
        Recommendation read = new Recommendation(row);
        Recommendation served = distinct.computeIfAbsent(Arrays.asList(read.precedence, read.values()), unused -> read);
        if (row.getFirstDay() == null && row.getLastDay() == null) {
            undated.merge(key, served, Lookup::better);
        } else {
            dated.computeIfAbsent(key, unused -> new DayMap<>())
                    .put(Window.between(row.getFirstDay(), row.getLastDay()), served);
        }
        if (row.getUsualOrigin()) {
            usualOrigins.putIfAbsent(ArrivalKey.of(key.number, key.destination), key.origin);
        }
        if (served.source == Source.DEFAULT && key.number == FlightNumber.NONE) {
            ofUnknownDestination = served;
        }
    }

    /** There is always an answer, since the default matches every booking on every day. */
    public Recommendation recommend(Target booking, long day) {
        Recommendation best = null;
        for (Target key : booking.coveringKeys()) {
            DayMap<Recommendation> byDay = dated.get(key);
            best = better(better(best, undated.get(key)), byDay == null ? null : byDay.get(day));
        }
        return best.source == Source.NETWORK && booking.destination == AirportCode.NONE ? ofUnknownDestination : best;
    }

    /** The booking's origin if it is a known airport or has a row. Otherwise the flight's usual origin, if any. */
    int originOf(Target booking, boolean isKnownAirport) {
        Predicate<Target> hasRow =
                key -> key.origin != AirportCode.NONE && (undated.containsKey(key) || dated.containsKey(key));
        boolean given = booking.origin != AirportCode.NONE
                && (isKnownAirport || booking.coveringKeys().stream().anyMatch(hasRow));
        return given ? booking.origin : usualOrigins.get(ArrivalKey.of(booking.number, booking.destination));
    }

    private static Recommendation better(Recommendation first, Recommendation second) {
        return first == null || (second != null && second.precedence < first.precedence) ? second : first;
    }
}
