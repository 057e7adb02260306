package pickupbuffer.analysis.report;

import com.carrotsearch.hppc.ObjectIntHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pickupbuffer.avro.Buffer;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.text.Words;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.Recommendation;
import pickupbuffer.serving.Target;

/** What drivers get now, against what the previous date served them. The template reads the public members. */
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

        private long count;

        Kind(String title) {
            this.title = title;
        }

        public boolean any() {
            return count > 0;
        }

        public String count() {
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
    /** Null with no earlier date, or with one that cannot be read, which {@link #fault} then explains. */
    public String previousDate;

    public String fault;

    private final Optional<PublishedDate> previous;
    /**
     * The minutes served, with their bits flipped if the flight had no buffer. A flight leaves when it is seen again.
     */
    private final ObjectIntHashMap<Target> before = new ObjectIntHashMap<>();

    ServedChanges(Optional<PublishedDate> previous) throws IOException {
        this.previous = previous;
        try {
            if (previous.isPresent()) {
                PublishedLookup source = PublishedLookup.of(previous.get());
                Lookup lookup = source.read();
                previous.get().forEachBuffer(row -> {
                    int minutes = lookup.recommend(Target.of(row), source.asOf()).minutes;
                    before.put(key(row), row.getBufferMinutes() == null ? ~minutes : minutes);
                });
                previousDate = previous.get().asOf.toString();
            }
        } catch (UnusableInputException notWhole) {
            fault = notWhole.getMessage();
        }
    }

    void add(Buffer row, Recommendation served) {
        Flight flight = StoredTotals.flight(row);
        if (previousDate == null) {
            return;
        }
        if (!before.containsKey(key(row))) {
            came.add(new Change(flight, null, served.minutes, "new", row.getOwnOrders()));
            return;
        }
        int stored = before.remove(key(row));
        int minutes = stored < 0 ? ~stored : stored;
        if (minutes != served.minutes) {
            moved.add(new Change(
                    flight,
                    minutes,
                    served.minutes,
                    String.format(Locale.ROOT, "%+d", served.minutes - minutes),
                    Math.abs(served.minutes - minutes)));
        }
        if (stored >= 0 && row.getBufferMinutes() == null) {
            lostBuffer.add(new Change(flight, minutes, served.minutes, served.source.toString(), row.getOwnOrders()));
        }
    }

    /** Once every flight of the date has been added. */
    void finish() throws IOException {
        if (previousDate != null) {
            previous.get().forEachBuffer(row -> {
                if (before.containsKey(key(row))) {
                    int stored = before.remove(key(row));
                    went.add(new Change(
                            StoredTotals.flight(row), stored < 0 ? ~stored : stored, null, "gone", row.getOwnOrders()));
                }
            });
        }
    }

    private static Target key(Buffer row) {
        return Target.of(new Flight(
                FlightNumber.text(Airlines.require(row.getFlightNumber())),
                row.getOrigin(),
                row.getDestination(),
                false));
    }
}
