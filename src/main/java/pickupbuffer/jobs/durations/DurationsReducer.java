package pickupbuffer.jobs.durations;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.OrderBlock;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.jobs.durations.SaltedKey.JoinTag;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Periods;
import pickupbuffer.rules.Times;

/** Joins each order of a salt to its landing, filters outliers, and totals by flight, clock minute and month. */
public final class DurationsReducer extends Reducer<SaltedKey, OrderBlock, AvroKey<MonthTotal>, NullWritable> {
    private final RowCounters counters = new RowCounters();
    private final LandingJoin join = new LandingJoin();
    private final Order row = new Order();
    private RunConfig config;
    private OrderRule rule;
    private DurationStats stats;
    private OpenTotals totals;
    private boolean hasFlightsTable;
    private long orderRows;
    private long startedNanos;

    @Override
    protected void setup(Context context) throws IOException {
        config = Jobs.config(context);
        rule = new OrderRule(config.rules, config.ignoredDays, config.rules.periods.window());
        hasFlightsTable = TableDescription.isJoined(config.settings);
        stats = new DurationStats(config.rules.periods.window());
        totals = new OpenTotals(config, stats);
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
                    totals.addUpcoming(block.next(row));
                }
            }
            if (totals.isFull()) {
                writeTotals(context);
            }
        }
        writeTotals(context);
    }

    private void addOrder(Order order) {
        Periods periods = config.rules.periods;
        ZoneClock clock = config.airports.clockAt(order.key);
        boolean joined = order.lacksLanding();
        Outcome outcome = rule.outcome(order, join.landingsFor(order), clock);
        orderRows++;
        counters.add(Table.ORDERS, outcome, 1);
        if (outcome.hasDuration()) {
            long scheduled = clock.reading(order.scheduled);
            totals.add(order, Times.minuteOfDay(scheduled), periods.monthOf(Times.day(scheduled)), outcome);
            stats.add(order, outcome, scheduled, clock, joined);
        } else if (outcome == Outcome.NO_LANDING) {
            stats.addUnmatched(order, hasFlightsTable ? Times.day(clock.reading(order.pickup)) : Times.NONE);
        } else if (outcome == Outcome.EXCLUDED) {
            stats.countDay(order, Times.day(clock.reading(order.scheduled)));
        }
    }

    private void writeTotals(Context context) throws IOException, InterruptedException {
        for (MonthTotal total : totals.drain()) {
            context.write(new AvroKey<>(total), NullWritable.get());
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        counters.report(context);
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedNanos);
        SideOutput.writeAll(context, DurationsJob.REDUCER_REPORTS, Stream.of(stats.report(orderRows, millis)));
    }
}
