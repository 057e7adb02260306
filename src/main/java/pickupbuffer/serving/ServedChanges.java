package pickupbuffer.serving;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.avro.Buffer;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.text.Words;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Records;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Flight;

/** What drivers get now, against what the previous date served them. A run's summary and its report both show it. */
public final class ServedChanges {
    private static final int MAX_LISTED = 10;

    /** One flight. A figure is null on the date that did not have it. */
    public static final class Change {
        public final Flight flight;
        public final Integer before;
        public final Integer now;
        public final String what;

        final long size;

        Change(Flight flight, Integer before, Integer now, String what, long size) {
            this.flight = flight;
            this.before = before;
            this.now = now;
            this.what = what;
            this.size = size;
        }
    }

    /** Changes of one kind: how many there are, and the largest. */
    public static final class Kind {
        public final String title;
        public final List<Change> listed = new ArrayList<>();

        public long count;

        Kind(String title) {
            this.title = title;
        }

        public boolean any() {
            return count > 0;
        }

        public String described() {
            return Words.number(count) + (count > listed.size() ? ", of which the " + listed.size() + " largest" : "");
        }

        void add(Change change) {
            count++;
            if (listed.size() < MAX_LISTED || change.size > listed.get(MAX_LISTED - 1).size) {
                listed.add(change);
                listed.sort(Comparator.comparingLong(each -> -each.size));
                listed.subList(Math.min(MAX_LISTED, listed.size()), listed.size())
                        .clear();
            }
        }
    }

    public final Kind moved = new Kind("Served figures that changed");
    public final Kind lostBuffer = new Kind("Flights that lost their buffer");
    public final Kind came = new Kind("Flights that came");
    public final Kind went = new Kind("Flights that went");
    public final List<Kind> kinds = Arrays.asList(moved, lostBuffer, came, went);
    public final String previousDate;
    public long gainedBuffer;

    /** Flights that had a buffer, and now have none or are gone. */
    public long lostOrWent;

    /** The previous date's flights that have not been seen again yet. */
    private final Map<Target, Previous> before = new HashMap<>();

    private static final class Previous {
        final int minutes;
        final boolean hadBuffer;

        Previous(int minutes, boolean hadBuffer) {
            this.minutes = minutes;
            this.hadBuffer = hadBuffer;
        }
    }

    public ServedChanges(PublishedDate previous, Records<Buffer> flights, Lookup lookup, LocalDate asOf)
            throws IOException {
        previousDate = previous.asOf.toString();
        Lookup earlier = PublishedLookup.of(previous).read();
        previous.forEachBuffer(row -> {
            int minutes = earlier.recommend(Target.of(row), previous.asOf.toEpochDay()).minutes;
            before.put(key(row), new Previous(minutes, row.getBufferMinutes() != null));
        });
        flights.forEach(
                row -> compare(row, before.remove(key(row)), lookup.recommend(Target.of(row), asOf.toEpochDay())));
        previous.forEachBuffer(row -> {
            Previous gone = before.remove(key(row));
            if (gone != null) {
                went.add(new Change(StoredTotals.flight(row), gone.minutes, null, "gone", row.getOwnOrders()));
                lostOrWent += gone.hadBuffer ? 1 : 0;
            }
        });
    }

    private void compare(Buffer row, Previous previous, Recommendation served) {
        Flight flight = StoredTotals.flight(row);
        boolean hasBuffer = row.getBufferMinutes() != null;
        gainedBuffer += hasBuffer && (previous == null || !previous.hadBuffer) ? 1 : 0;
        if (previous == null) {
            came.add(new Change(flight, null, served.minutes, "new", row.getOwnOrders()));
            return;
        }
        int move = served.minutes - previous.minutes;
        if (move != 0) {
            moved.add(
                    new Change(flight, previous.minutes, served.minutes, (move > 0 ? "+" : "") + move, Math.abs(move)));
        }
        if (previous.hadBuffer && !hasBuffer) {
            lostBuffer.add(
                    new Change(flight, previous.minutes, served.minutes, served.source.toString(), row.getOwnOrders()));
            lostOrWent++;
        }
    }

    /** A flight keeps its identity if its kind changes, or if it was stored under its airline's ICAO code. */
    private static Target key(Buffer row) {
        return new Target(
                Airlines.require(row.getFlightNumber()),
                AirportCode.parse(row.getOrigin()),
                AirportCode.parse(row.getDestination()),
                null);
    }
}
