package pickupbuffer.jobs.durations;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.DayOrders;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.OrderBlock;
import pickupbuffer.jobs.durations.SaltedKey.JoinTag;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** Gathers each flight's used orders from the as-of date on, by day and to the second, for a backtest to score. */
public final class LaterDaysReducer extends Reducer<SaltedKey, OrderBlock, AvroKey<DayOrders>, NullWritable> {
    private static final int MAX_ORDERS_HELD = 200_000;

    private final Map<Flight, Map<Long, Histogram>> seconds = new HashMap<>();
    private final LandingJoin join = new LandingJoin();
    private RunConfig config;
    private OrderRule rule;
    private int held;

    @Override
    protected void setup(Context context) throws IOException {
        config = Jobs.config(context);
        Window later = new Window(config.rules.periods.asOf.toEpochDay(), Window.ALWAYS.lastDay);
        rule = new OrderRule(config.rules, config.ignoredDays, later);
    }

    @Override
    protected void reduce(SaltedKey key, Iterable<OrderBlock> blocks, Context context)
            throws IOException, InterruptedException {
        if (key.tag() == JoinTag.LANDINGS) {
            join.load(blocks);
        } else if (key.tag() == JoinTag.ORDERS) {

            for (OrderBlock block : blocks) {
                for (Order order = new Order(); block.hasNext(); ) {
                    add(block.next(order));
                }
                if (held >= MAX_ORDERS_HELD) {
                    write(context);
                }
            }
            write(context);
        }
    }

    private void add(Order order) {
        ZoneClock clock = config.airports.clockAt(order.key);
        if (rule.outcome(order, join.landingsFor(order), clock) == Outcome.USED) {
            seconds.computeIfAbsent(config.airports.flight(order.key, order.origin), unused -> new TreeMap<>())
                    .computeIfAbsent(Times.day(clock.reading(order.scheduled)), unused -> new Histogram())
                    .add((int) (order.pickup - order.actual), 1);
            held++;
        }
    }

    private void write(Context context) throws IOException, InterruptedException {
        for (Flight flight : seconds.keySet()) {
            DayOrders orders =
                    new DayOrders(flight.number, flight.origin, flight.destination, flight.international, 0L, null);
            for (Map.Entry<Long, Histogram> day : seconds.get(flight).entrySet()) {
                orders.setDay(day.getKey());
                orders.setSeconds(StoredTotals.store(day.getValue()));
                context.write(new AvroKey<>(orders), NullWritable.get());
            }
        }
        seconds.clear();
        held = 0;
    }
}
