package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredTally;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.OrderBlock;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.jobs.durations.SaltedKey.JoinTag;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;

/** Joins each order of a salt to its landing, filters outliers, and totals by flight, clock minute and month. */
public final class DurationsReducer extends Reducer<SaltedKey, OrderBlock, AvroKey<MonthTotal>, NullWritable> {
    /** Past this many open totals, all are written. A total may come in parts, since the next job adds them up. */
    static final int MAX_OPEN = 50_000;

    private static final int MINUTE_BITS = 11;
    private static final int MONTH_BITS = 11;

    /** The open totals by {@link ArrivalKey}, and then by origin, clock minute and month in one number. */
    private final LongObjectHashMap<LongObjectHashMap<Tally>> tallies = new LongObjectHashMap<>();

    /** Each flight's first landing that is still to come. */
    private final Map<Flight, MonthTotal> upcoming = new HashMap<>();

    private final RowCounters counters = new RowCounters();
    private final LandingJoin join = new LandingJoin();
    private final Order row = new Order();
    private RunConfig config;
    private OrderRule rule;
    private DurationStats stats;
    private int openTallies;
    private boolean hasFlightsTable;
    private long orderRows;
    private long startedNanos;

    @Override
    protected void setup(Context context) throws IOException {
        config = Jobs.config(context);
        rule = new OrderRule(config.rules, config.ignoredDays, config.rules.periods.window);
        hasFlightsTable = TableDescription.isJoined(config.settings);
        stats = new DurationStats(config.rules.periods.window);
        startedNanos = System.nanoTime();
    }

    @Override
    protected void reduce(SaltedKey key, Iterable<OrderBlock> blocks, Context context)
            throws IOException, InterruptedException {
        JoinTag tag = key.tag();
        if (tag == JoinTag.LANDINGS) {
            join.load(blocks);
            return;
        }
        for (OrderBlock block : blocks) {
            while (block.hasNext()) {
                if (tag == JoinTag.ORDERS) {
                    addOrder(block.next(row));
                } else {
                    addUpcoming(block.next(row));
                }
            }
            if (openTallies + upcoming.size() >= MAX_OPEN) {
                writeTotals(context);
            }
        }
        writeTotals(context);
    }

    private void addOrder(Order order) {
        ZoneClock clock = config.airports.clockAt(order.key);
        boolean joined = order.lacksLanding();
        Outcome outcome = rule.outcome(order, join.landingsFor(order), clock);
        orderRows++;
        counters.add(Table.ORDERS, outcome, 1);
        if (outcome.hasDuration()) {
            long scheduled = clock.reading(order.scheduled);
            tallyOf(order, scheduled).add(order, outcome, config.rules.readiness);
            stats.add(order, outcome, scheduled, clock, joined);
        } else if (outcome == Outcome.NO_LANDING) {
            stats.addUnmatched(order, hasFlightsTable ? Times.day(clock.reading(order.pickup)) : Times.NONE);
        } else if (outcome == Outcome.EXCLUDED) {
            stats.countDay(order, Times.day(clock.reading(order.scheduled)));
        }
    }

    private Tally tallyOf(Order order, long scheduled) {
        LongObjectHashMap<Tally> ofKey = tallies.get(order.key);
        if (ofKey == null) {
            ofKey = new LongObjectHashMap<>();
            tallies.put(order.key, ofKey);
        }
        int month = config.rules.periods.monthOf(Times.day(scheduled));
        long slot = ((long) order.origin << MINUTE_BITS | Times.minuteOfDay(scheduled)) << MONTH_BITS | month;
        Tally tally = ofKey.get(slot);
        if (tally == null) {
            tally = new Tally();
            ofKey.put(slot, tally);
            openTallies++;
        }
        return tally;
    }

    private void addUpcoming(Order landing) {
        Flight flight = config.airports.flight(landing.key, landing.origin);
        MonthTotal earlier = upcoming.get(flight);
        if (earlier == null || landing.scheduled < earlier.getUpcoming()) {
            long scheduled = config.airports.clockAt(landing.key).reading(landing.scheduled);
            upcoming.put(flight, total(flight, Times.minuteOfDay(scheduled), 0, landing.scheduled, new Tally()));
        }
    }

    private void writeTotals(Context context) throws IOException, InterruptedException {
        for (MonthTotal total : upcoming.values()) {
            context.write(new AvroKey<>(total), NullWritable.get());
        }
        for (LongObjectCursor<LongObjectHashMap<Tally>> key : tallies) {
            for (LongObjectCursor<Tally> slot : key.value) {
                int month = (int) slot.key & ((1 << MONTH_BITS) - 1);
                int minute = (int) (slot.key >> MONTH_BITS) & ((1 << MINUTE_BITS) - 1);
                Flight flight = config.airports.flight(key.key, (int) (slot.key >> (MONTH_BITS + MINUTE_BITS)));
                stats.destination(ArrivalKey.destination(key.key)).minutes.merge(slot.value.minutes, 1);
                context.write(new AvroKey<>(total(flight, minute, month, null, slot.value)), NullWritable.get());
            }
        }
        upcoming.clear();
        tallies.clear();
        openTallies = 0;
    }

    private static MonthTotal total(Flight flight, int minute, int month, Long next, Tally tally) {
        StoredTally stored = StoredTotals.store(tally);
        return new MonthTotal(
                flight.number, flight.origin, flight.destination, flight.international, minute, month, next, stored);
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        counters.report(context);
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedNanos);
        SideOutput.writeAll(context, DurationsJob.REDUCER_REPORTS, Stream.of(stats.report(orderRows, millis)));
    }
}
