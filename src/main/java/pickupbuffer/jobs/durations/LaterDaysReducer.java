package pickupbuffer.jobs.durations;

import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.DayOrders;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.config.RunConfig;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.jobs.durations.SaltedKey.JoinTag;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** Gathers each flight's used orders from the as-of date on, by day and to the second, for a backtest to score. */
public final class LaterDaysReducer extends Reducer<SaltedKey, LatestBlock, AvroKey<DayOrders>, NullWritable> {
    private static final int MAX_ORDERS_HELD = 200_000;

    private final Map<Flight, Map<LocalDate, Histogram>> seconds = new HashMap<>();
    private final LandingJoin join = new LandingJoin();
    private final Order row = new Order();
    private RunConfig config;
    private OrderRule rule;
    private int held;

    @Override
    protected void setup(Context context) throws IOException {
        config = Jobs.config(context);
        rule = new OrderRule(config.rules, config.ignoredDays, Window.from(config.rules.periods.asOf));
    }

    @Override
    protected void reduce(SaltedKey key, Iterable<LatestBlock> blocks, Context context)
            throws IOException, InterruptedException {
        if (key.tag() == JoinTag.LANDINGS) {
            join.load(blocks);
        } else if (key.tag() == JoinTag.ORDERS) {

            for (LatestBlock block : blocks) {
                while (block.hasNext()) {
                    add(block.nextOrder(row));
                }
                if (held >= MAX_ORDERS_HELD) {
                    write(context);
                }
            }
            write(context);
        }
    }

    private void add(Order order) {
        ZoneClock clock = config.airports.clockAt(order.arrivalKey);
        if (rule.outcome(order, join.landingsFor(order), clock) == Outcome.USED) {
            LocalDate date = LocalDate.ofEpochDay(Times.epochDay(clock.localSeconds(order.scheduledSeconds)));
            seconds.computeIfAbsent(config.airports.flight(order.arrivalKey, order.origin), unused -> new TreeMap<>())
                    .computeIfAbsent(date, unused -> new Histogram())
                    .add((int) (order.pickupSeconds - order.actualSeconds), 1);
            held++;
        }
    }

    private void write(Context context) throws IOException, InterruptedException {
        for (Flight flight : seconds.keySet()) {
            for (Map.Entry<LocalDate, Histogram> day : seconds.get(flight).entrySet()) {
                LaterOrders orders = new LaterOrders(flight, day.getKey(), day.getValue());
                context.write(new AvroKey<>(orders.toRecord()), NullWritable.get());
            }
        }
        seconds.clear();
        held = 0;
    }
}
