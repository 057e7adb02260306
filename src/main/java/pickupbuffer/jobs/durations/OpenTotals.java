package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.IntLongCursor;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import java.io.IOException;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.reference.Airports;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Readiness;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;
import pickupbuffer.spec.Vocabulary;
import pickupbuffer.totals.Tallies;

/** The totals that are still being added to. One total may be written in parts, since the next job adds them up. */
final class OpenTotals {
    static final int MOST_OPEN = 50_000;

    private static final int MINUTE_BITS = 11;
    private static final int MONTH_BITS = 11;

    /** Takes a finished total. */
    interface Sink {
        void write(MonthTotal total) throws IOException, InterruptedException;
    }

    private final Airports airports;
    private final Readiness readiness;
    private final Observations seen;
    private final Sink sink;
    private final LongObjectHashMap<LongObjectHashMap<Tally>> byKey = new LongObjectHashMap<>();
    /** For each key and origin, the first scheduled landing that is still to come. */
    private final LongObjectHashMap<IntLongHashMap> upcoming = new LongObjectHashMap<>();

    private int open;

    OpenTotals(Vocabulary vocabulary, Observations seen, Sink sink) {
        airports = vocabulary.airports;
        readiness = vocabulary.rules.readiness;
        this.seen = seen;
        this.sink = sink;
    }

    void add(Order order, int clockMinute, int month, Outcome outcome) throws IOException, InterruptedException {
        if (open >= MOST_OPEN) {
            flush();
        }
        LongObjectHashMap<Tally> tallies = byKey.get(order.key);
        if (tallies == null) {
            tallies = new LongObjectHashMap<>();
            byKey.put(order.key, tallies);
        }
        long slot = ((long) order.origin << MINUTE_BITS | clockMinute) << MONTH_BITS | month;
        Tally tally = tallies.get(slot);
        if (tally == null) {
            tally = new Tally();
            tallies.put(slot, tally);
            open++;
        }
        tally.add(order, outcome, readiness);
    }

    void addUpcoming(Order landing) {
        if (!upcoming.containsKey(landing.key)) {
            upcoming.put(landing.key, new IntLongHashMap());
        }
        IntLongHashMap next = upcoming.get(landing.key);
        next.put(landing.origin, Math.min(landing.scheduled, next.getOrDefault(landing.origin, Long.MAX_VALUE)));
    }

    void flush() throws IOException, InterruptedException {
        for (LongObjectCursor<LongObjectHashMap<Tally>> key : byKey) {
            for (LongObjectCursor<Tally> slot : key.value) {
                int month = (int) slot.key & ((1 << MONTH_BITS) - 1);
                int clockMinute = (int) (slot.key >> MONTH_BITS) & ((1 << MINUTE_BITS) - 1);
                seen.destination(ArrivalKey.destination(key.key)).minutes.add(slot.value.minutes);
                sink.write(
                        total(key.key, (int) (slot.key >> (MONTH_BITS + MINUTE_BITS)), clockMinute, month, slot.value));
            }
        }
        for (LongObjectCursor<IntLongHashMap> key : upcoming) {
            for (IntLongCursor next : key.value) {
                int clockMinute = Times.minuteOfDay(airports.clockAt(key.key).reading(next.value));
                MonthTotal total = total(key.key, next.key, clockMinute, 0, new Tally());
                total.setUpcoming(next.value);
                sink.write(total);
            }
        }
        upcoming.clear();
        byKey.clear();
        open = 0;
    }

    private MonthTotal total(long key, int origin, int clockMinute, int month, Tally tally) {
        Flight flight = airports.flight(key, origin);
        return new MonthTotal(
                flight.number,
                flight.origin,
                flight.destination,
                flight.international,
                clockMinute,
                month,
                null,
                Tallies.store(tally));
    }
}
