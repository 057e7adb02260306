package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredTally;
import pickupbuffer.common.RunConfig;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;

/** The totals that a reducer is still adding to. One total may be written in parts, since the next job adds them up. */
final class OpenTotals {
    static final int MAX_OPEN = 50_000;
    private static final int MINUTE_BITS = 11;
    private static final int MONTH_BITS = 11;

    private final RunConfig config;
    private final DurationStats stats;

    /** By {@link ArrivalKey}, and then by origin, clock minute and month in one number. */
    private final LongObjectHashMap<LongObjectHashMap<Tally>> tallies = new LongObjectHashMap<>();

    /** Each flight's first landing that is still to come. */
    private final Map<Flight, MonthTotal> upcoming = new HashMap<>();

    private int open;

    OpenTotals(RunConfig config, DurationStats stats) {
        this.config = config;
        this.stats = stats;
    }

    boolean isFull() {
        return open + upcoming.size() >= MAX_OPEN;
    }

    void add(Order order, int clockMinute, int month, Outcome outcome) {
        LongObjectHashMap<Tally> ofKey = tallies.get(order.key);
        if (ofKey == null) {
            ofKey = new LongObjectHashMap<>();
            tallies.put(order.key, ofKey);
        }
        long slot = ((long) order.origin << MINUTE_BITS | clockMinute) << MONTH_BITS | month;
        Tally tally = ofKey.get(slot);
        if (tally == null) {
            tally = new Tally();
            ofKey.put(slot, tally);
            open++;
        }
        tally.add(order, outcome, config.rules.readiness);
    }

    void addUpcoming(Order landing) {
        Flight flight = config.airports.flight(landing.key, landing.origin);
        MonthTotal earlier = upcoming.get(flight);
        if (earlier == null || landing.scheduled < earlier.getUpcoming()) {
            int clockMinute =
                    Times.minuteOfDay(config.airports.clockAt(landing.key).reading(landing.scheduled));
            upcoming.put(flight, total(flight, clockMinute, 0, landing.scheduled, new Tally()));
        }
    }

    /** Closes all the totals. */
    List<MonthTotal> drain() {
        List<MonthTotal> totals = new ArrayList<>(upcoming.values());
        for (LongObjectCursor<LongObjectHashMap<Tally>> key : tallies) {
            for (LongObjectCursor<Tally> slot : key.value) {
                int month = (int) slot.key & ((1 << MONTH_BITS) - 1);
                int clockMinute = (int) (slot.key >> MONTH_BITS) & ((1 << MINUTE_BITS) - 1);
                Flight flight = config.airports.flight(key.key, (int) (slot.key >> (MONTH_BITS + MINUTE_BITS)));
                stats.destination(ArrivalKey.destination(key.key)).minutes.add(slot.value.minutes);
                totals.add(total(flight, clockMinute, month, null, slot.value));
            }
        }
        upcoming.clear();
        tallies.clear();
        open = 0;
        return totals;
    }

    private static MonthTotal total(Flight flight, int minute, int month, Long upcoming, Tally tally) {
        StoredTally stored = StoredTotals.store(tally);
        return new MonthTotal(
                flight.number,
                flight.origin,
                flight.destination,
                flight.international,
                minute,
                month,
                upcoming,
                stored);
    }
}
