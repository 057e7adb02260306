package pickupbuffer.serving;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Served;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Words;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Records;
import pickupbuffer.output.StoredTotals;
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

        public Change(Flight flight, Integer before, Integer now, String what, long size) {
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
            listed.add(change);
            listed.sort(Comparator.comparingLong(each -> -each.size));
            if (listed.size() > MAX_LISTED) {
                listed.remove(MAX_LISTED);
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

    /** The minutes served on the previous date, for the flights that have not been seen again yet. */
    private final Map<Target, Integer> before = new HashMap<>();

    private final Set<Target> hadBuffer = new HashSet<>();

    public ServedChanges(PublishedDate previous, Records<Buffer> flights, Lookup lookup, LocalDate asOf)
            throws IOException {
        previousDate = previous.asOf.toString();
        Lookup earlier = new PublishedLookup(previous, Settings.NONE).read();
        previous.forEachBuffer(row -> {
            Target key = key(row);
            before.put(
                    key,
                    earlier.recommend(Target.of(row), previous.asOf.toEpochDay())
                            .getRecommendedMinutes());
            if (row.getBufferMinutes() != null) {
                hadBuffer.add(key);
            }
        });
        flights.forEach(row -> compare(row, lookup.recommend(Target.of(row), asOf.toEpochDay())));
        previous.forEachBuffer(row -> {
            Integer minutes = before.remove(key(row));
            if (minutes != null) {
                went.add(new Change(StoredTotals.flight(row), minutes, null, "gone", row.getOwnOrders()));
            }
        });
        lostOrWent = lostBuffer.count + hadBuffer.size();
    }

    private void compare(Buffer row, Served served) {
        Flight flight = StoredTotals.flight(row);
        int now = served.getRecommendedMinutes();
        Integer previous = before.remove(key(row));
        if (previous == null) {
            came.add(new Change(flight, null, now, "new", row.getOwnOrders()));
        } else if (previous != now) {
            int move = now - previous;
            moved.add(new Change(flight, previous, now, (move > 0 ? "+" : "") + move, Math.abs(move)));
        }
        boolean had = hadBuffer.remove(key(row));
        boolean has = row.getBufferMinutes() != null;
        gainedBuffer += has && !had ? 1 : 0;
        if (had && !has) {
            lostBuffer.add(new Change(flight, previous, now, served.getSource(), row.getOwnOrders()));
        }
    }

    /** A flight keeps its identity if its kind changes, or if it was stored under its airline's ICAO code. */
    private static Target key(Buffer row) {
        Target stored = Target.of(row);
        return new Target(Airlines.require(row.getFlightNumber()), stored.origin, stored.destination, null);
    }
}
