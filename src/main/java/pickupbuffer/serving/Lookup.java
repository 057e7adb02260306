package pickupbuffer.serving;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import pickupbuffer.avro.Served;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Arrivals;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Window;

/** Answers any booking from the rows of a serving table, whether or not its flight has ever been seen. */
public final class Lookup {
    /** One of a key's rows, which are chained. */
    private static final class Stretch {
        final Window days;
        final Recommendation served;
        final Stretch next;

        Stretch(Window days, Recommendation served, Stretch next) {
            this.days = days;
            this.served = served;
            this.next = next;
        }
    }

    private final Map<Target, Stretch> byKey = new HashMap<>();
    /** For an {@link ArrivalKey}. */
    private final LongIntHashMap usualOrigins = new LongIntHashMap();

    private final Map<List<Object>, Recommendation> distinct = new HashMap<>();

    public static Lookup of(ServingTable table) {
        Lookup lookup = new Lookup();
        table.forEachRow(lookup::add);
        return lookup;
    }

    public void add(Served row) {
        Target key = Target.key(row.getFlightNumber(), row.getOrigin(), row.getDestination(), row.getInternational());
        Recommendation served = distinct.computeIfAbsent(
                Arrays.asList(row.getRecommendedMinutes(), row.getSource(), row.getMeasure(), row.getNote()),
                unused -> new Recommendation(
                        row.getRecommendedMinutes(),
                        Values.oneOf(Source.class).apply(row.getSource()),
                        row.getMeasure(),
                        row.getNote()));
        byKey.put(key, new Stretch(Window.between(row.getFirstDay(), row.getLastDay()), served, byKey.get(key)));
        if (row.getUsualOrigin()) {
            usualOrigins.put(ArrivalKey.of(key.number, key.destination), key.origin);
        }
    }

    public Recommendation recommend(Target booking, long day) {
        Recommendation served = booking.number == FlightNumber.NONE ? null : ofFlight(booking, day);

        // The last key is the default's, which has a row for every day.
        return served != null
                ? served
                : booking.covering().stream()
                        .map(key -> find(key, day))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .get();
    }

    private Recommendation ofFlight(Target booking, long day) {
        int origin = booking.origin != AirportCode.NONE
                ? booking.origin
                : usualOrigins.get(ArrivalKey.of(booking.number, booking.destination));
        return find(new Target(booking.number, origin, booking.destination, Arrivals.Kind.ALL), day);
    }

    private Recommendation find(Target key, long day) {
        Stretch row = byKey.get(key);
        while (row != null && !row.days.contains(day)) {
            row = row.next;
        }
        return row == null ? null : row.served;
    }
}
