package pickupbuffer.serving;

import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.MatchLevel;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Records;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.summary.ChangeSummary;

/** What drivers get now, against what the previous date served them. A run's summary and its report both show it. */
public final class ServedChanges {
    public final LocalDate previousDate;
    public final LargestChanges moved = new LargestChanges(change -> Math.abs(change.minutesMoved()));
    public final LargestChanges lostBuffer = new LargestChanges(change -> change.orders);
    public final LargestChanges came = new LargestChanges(change -> change.orders);
    public final LargestChanges went = new LargestChanges(change -> change.orders);

    /** The minutes served on the previous date, for the flights that have not been seen again. */
    private final Map<MatchKey, Integer> minutesBefore = new HashMap<>();

    /** Those of them that had a buffer. */
    private final Set<MatchKey> hadBuffer = new HashSet<>();

    private long gainedBuffer;

    public ServedChanges(PublishedDate previous, Records<FlightBuffer> flights, Lookup lookup, LocalDate asOf)
            throws IOException {
        previousDate = previous.asOf;
        Lookup earlier = new ServedDate(previous, Settings.NONE).readLookup();
        previous.buffers()
                .forEach(buffer -> remember(buffer, earlier.recommend(MatchKey.of(buffer.flight), previousDate)));
        flights.forEach(buffer -> compare(buffer, lookup.recommend(MatchKey.of(buffer.flight), asOf)));
        previous.buffers().forEach(this::noteIfGone);
    }

    public ChangeSummary summary(List<String> changedSettings) {
        Optional<String> largestMove = moved.largest().stream()
                .findFirst()
                .map(most -> most.flight + ", from " + most.minutesBefore.get() + " to " + most.now.get().minutes);
        long lostOrWent = lostBuffer.count() + hadBuffer.size();
        return new ChangeSummary(previousDate, gainedBuffer, lostOrWent, moved.count(), largestMove, changedSettings);
    }

    private void remember(FlightBuffer buffer, Recommendation served) {
        MatchKey identity = identityOf(buffer.flight);
        minutesBefore.put(identity, served.minutes);
        if (buffer.hasBuffer()) {
            hadBuffer.add(identity);
        }
    }

    private void compare(FlightBuffer buffer, Recommendation served) {
        MatchKey identity = identityOf(buffer.flight);
        Optional<Integer> before = Optional.ofNullable(minutesBefore.remove(identity));
        FlightChange change = new FlightChange(buffer.flight, before, Optional.of(served), buffer.ownOrders);
        if (!before.isPresent()) {
            came.add(change);
        } else if (change.minutesMoved() != 0) {
            moved.add(change);
        }

        boolean hadOne = hadBuffer.remove(identity);
        if (buffer.hasBuffer() && !hadOne) {
            gainedBuffer++;
        } else if (hadOne && !buffer.hasBuffer()) {
            lostBuffer.add(change);
        }
    }

    private void noteIfGone(FlightBuffer previous) {
        Optional<Integer> before = Optional.ofNullable(minutesBefore.remove(identityOf(previous.flight)));
        if (before.isPresent()) {
            went.add(new FlightChange(previous.flight, before, Optional.empty(), previous.ownOrders));
        }
    }

    /** A flight keeps its identity if its kind changes, or if it was stored under its airline's ICAO code. */
    private static MatchKey identityOf(Flight flight) {
        return MatchLevel.FLIGHT.keyOf(MatchKey.of(flight.route).withFlightNumber(Airlines.requireText(flight.number)));
    }
}
