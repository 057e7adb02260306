package pickupbuffer.analysis.lookup;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.records.Figures;
import pickupbuffer.rules.Flight;

/** Gives any flight a figure, whether or not it has ever been seen. */
public final class Lookup {
    private final Map<Flight, Buffer> byFlight = new HashMap<>();
    private final Map<String, Fallback> byPlace = new HashMap<>();

    public Lookup(List<Buffer> buffers, List<Fallback> fallbacks) {
        buffers.forEach(buffer -> byFlight.put(Figures.flight(buffer), buffer));
        fallbacks.forEach(
                place -> byPlace.put(key(place.getOrigin(), place.getDestination(), place.getInternational()), place));
    }

    public Recommendation recommend(Flight flight, Serving serving) {
        Optional<MinutesTable.Entry> override = serving.overrides.find(flight);
        if (override.isPresent()) {
            return serving.of(override.get());
        }
        Buffer own = byFlight.get(flight);
        // Where most durations were thrown out, those that are left are not to be trusted either.
        if (own != null && own.getBufferMinutes() != null && own.getOutliers() <= own.getSamples()) {
            return serving.of(own);
        }
        Fallback route = byPlace.get(key(flight.origin, flight.destination, flight.international));
        Fallback place = route != null ? route : byPlace.get(key(null, flight.destination, flight.international));
        return place != null ? serving.of(place) : serving.ofDefault();
    }

    private static String key(String origin, String destination, boolean international) {
        return origin + " " + destination + " " + international;
    }
}
