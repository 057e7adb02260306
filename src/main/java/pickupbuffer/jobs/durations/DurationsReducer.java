package pickupbuffer.jobs.durations;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.output.records.TotalRecords;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Times;

/** Joins each order of a salt to its landing, filters outliers, and totals by flight, time of day and month. */
public final class DurationsReducer extends Reducer<SaltedKey, LatestBlock, AvroKey<MonthTotal>, NullWritable> {
    /** Past this many open totals, all are written. A total may come in parts, since the next job adds them up. */
    static final int MAX_OPEN = 50_000;

    /** The scheduled time of each flight's first landing that is still to come. */
    private final Map<Flight, Long> upcomingSeconds = new HashMap<>();

    private final RowCounters counters = new RowCounters();
    private final LandingJoin join = new LandingJoin();
    private final Order row = new Order();

    private Airports airports;
    private Rules rules;
    private OrderRule orderRule;
    private OpenTotals totals;
    private DurationStats stats;
    private boolean hasFlightsTable;
    private long orderRows;
    private long startedNanos;

    @Override
    protected void setup(Context context) throws IOException {
        RunConfig config = Jobs.config(context);
        airports = config.airports;
        rules = config.rules;
        orderRule = new OrderRule(rules, config.ignoredDays, rules.periods.window);
        totals = new OpenTotals(rules.periods, airports);
        stats = new DurationStats(rules);
        hasFlightsTable = TableDescription.isJoined(config.settings);
        startedNanos = System.nanoTime();
    }

    @Override
    protected void reduce(SaltedKey key, Iterable<LatestBlock> blocks, Context context)
            throws IOException, InterruptedException {
        SaltedKey.JoinTag tag = key.tag();
        if (tag == SaltedKey.JoinTag.LANDINGS) {
            join.load(blocks);
            return;
        }
        for (LatestBlock block : blocks) {
            while (block.hasNext()) {
                if (tag == SaltedKey.JoinTag.ORDERS) {
                    addOrder(block.nextOrder(row));
                } else {
                    addUpcoming(block.peekLanding());
                    block.skip();
                }
            }
            if (totals.size() + upcomingSeconds.size() >= MAX_OPEN) {
                writeTotals(context);
            }
        }
        writeTotals(context);
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        counters.report(context);
        stats.addReducerLoad(orderRows, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedNanos));
        SideOutput.writeAll(context, DurationsJob.REDUCER_REPORTS, Stream.of(ReducerReports.toRecord(stats)));
    }

    private void addOrder(Order order) {
        OpenTotals.Arrival arrival = totals.arrivalOf(order);
        ZoneClock clock = arrival.clock;
        boolean needsJoin = order.lacksLanding();
        Outcome outcome = orderRule.outcome(order, join.landingsFor(order), clock);
        orderRows++;
        counters.add(Table.ORDERS, outcome, 1);
        if (outcome.hasDuration()) {
            long scheduledLocalSeconds = clock.localSeconds(order.scheduledSeconds);
            totals.tallyOf(arrival, order, scheduledLocalSeconds)
                    .add(order, outcome, Times.epochDay(scheduledLocalSeconds), rules.gaps);
            stats.addOrder(order, outcome, scheduledLocalSeconds, clock, needsJoin);
        } else if (outcome == Outcome.NO_LANDING) {
            stats.addOrderWithoutLanding(order);
            if (hasFlightsTable) {
                stats.addUnmatchedDay(order, Times.epochDay(clock.localSeconds(order.pickupSeconds)));
            }
        } else if (outcome == Outcome.EXCLUDED) {
            stats.addIgnoredOrder(order, Times.epochDay(clock.localSeconds(order.scheduledSeconds)));
        }
    }

    private void addUpcoming(Landing landing) {
        upcomingSeconds.merge(airports.flight(landing.arrivalKey, landing.origin), landing.scheduledSeconds, Math::min);
    }

    private void writeTotals(Context context) throws IOException, InterruptedException {
        for (Map.Entry<Flight, Long> landing : upcomingSeconds.entrySet()) {
            write(upcomingLanding(landing.getKey(), landing.getValue()), context);
        }
        for (OpenTotals.Total total : totals.all()) {

            Flight flight = airports.flight(total.arrivalKey, total.packedOrigin);
            write(
                    TotalRecords.ofOrders(
                            flight, Times.timeOfDay(total.minuteOfDay), total.month, total.tally.finish()),
                    context);
        }
        upcomingSeconds.clear();
        totals.clear();
    }

    private MonthTotal upcomingLanding(Flight flight, long scheduledSeconds) {
        long localSeconds = airports.clockAt(ArrivalKey.of(flight)).localSeconds(scheduledSeconds);
        LocalTime scheduledTime = Times.timeOfDay(Times.minuteOfDay(localSeconds));
        return TotalRecords.ofUpcomingLanding(flight, scheduledTime, Instant.ofEpochSecond(scheduledSeconds));
    }

    private void write(MonthTotal total, Context context) throws IOException, InterruptedException {
        context.write(new AvroKey<>(total), NullWritable.get());
    }
}
