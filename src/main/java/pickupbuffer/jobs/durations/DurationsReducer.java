package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.ObjectCursor;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.ReducerReport;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.records.ByteSource;
import pickupbuffer.reference.Airports;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Landings;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Times;
import pickupbuffer.skew.SaltedKey;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.SideOutput;
import pickupbuffer.storage.TaskFiles;

/** Settles one piece at a time: its landings, then the latest version of each order, joined, judged and added up. */
public final class DurationsReducer extends Reducer<SaltedKey, BytesWritable, AvroKey<MonthTotal>, NullWritable> {
    private static final int NO_PIECE = -1;

    private final TaskFiles files;
    private final long versionBytes;
    private final RowCounters counters = new RowCounters();
    private final Destinations destinations = new Destinations();
    private final LongObjectHashMap<Landings> landings = new LongObjectHashMap<>();
    private Rules rules;
    private Airports airports;
    private LatestVersions versions;
    private OpenTotals totals;
    private HeldOutDays heldOut;
    private int piece = NO_PIECE;
    private long orderRows;
    private long newestUsedDay = Times.NONE;
    private long startedNanos;

    public DurationsReducer() {
        this(TaskFiles.COMMITTED, LatestVersions.DEFAULT_BYTES);
    }

    DurationsReducer(TaskFiles files, long versionBytes) {
        this.files = files;
        this.versionBytes = versionBytes;
    }

    @Override
    protected void setup(Context context) throws IOException {
        RunSpec spec = Jobs.spec(context.getConfiguration());
        rules = Jobs.rules(spec);
        airports = DurationsJob.airports(context.getConfiguration());
        totals = new OpenTotals(
                airports, destinations, total -> context.write(new AvroKey<>(total), NullWritable.get()));
        heldOut = new HeldOutDays(
                rules.periods.window(), spec.getHeldOutDays(), new SideOutput<>(files, context, DurationsJob.HELD_OUT));
        versions = new LatestVersions(new Settler(), versionBytes, context);
        startedNanos = System.nanoTime();
    }

    @Override
    protected void reduce(SaltedKey key, Iterable<BytesWritable> blocks, Context context)
            throws IOException, InterruptedException {
        if (key.piece() != piece) {
            piece = key.piece();
            landings.clear();
        }
        if (key.lane() == Lane.ORDERS.number) {
            for (BytesWritable block : blocks) {
                orderRows += versions.add(source(block));
            }
            versions.finish();
            totals.flush();
            heldOut.flush();
        } else {
            long rows = readLandings(blocks);
            if (key.lane() == Lane.LANDINGS.number) {
                accountForLandings(rows);
            }
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        heldOut.close();
        counters.report(context);
        Configuration conf = context.getConfiguration();
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedNanos);
        ReducerReport report = new ReducerReport(
                conf.getInt(MRJobConfig.TASK_PARTITION, 0), orderRows, millis, newestUsedDay, destinations.stored());
        AvroFiles.write(files.file(context, DurationsJob.REDUCER_REPORTS), report, conf);
    }

    private long readLandings(Iterable<BytesWritable> blocks) {
        long rows = 0;
        for (BytesWritable block : blocks) {
            for (ByteSource in = source(block); in.hasMore(); rows++) {
                Landing landing = RowCodec.readLanding(in);
                if (!landings.containsKey(landing.key)) {
                    landings.put(landing.key, new Landings());
                }
                landings.get(landing.key).add(landing);
            }
        }
        return rows;
    }

    /** Counts the rows, and makes a target of each flight that is scheduled on or after the as-of date. */
    private void accountForLandings(long rows) throws IOException, InterruptedException {
        long winners = 0;
        for (ObjectCursor<Landings> ofKey : landings.values()) {
            Map<Integer, Landing> nextByOrigin = new TreeMap<>();
            for (Landing landing : ofKey.value.winners()) {
                winners++;
                if (Times.day(reading(landing.key, landing.scheduled)) > rules.periods.window().lastDay) {
                    nextByOrigin.merge(
                            landing.origin, landing, (one, other) -> one.scheduled < other.scheduled ? one : other);
                }
            }
            for (Landing next : nextByOrigin.values()) {
                totals.addUpcoming(next, Times.minuteOfDay(reading(next.key, next.scheduled)));
            }
        }
        counters.add(Table.FLIGHTS, Outcome.USED, winners);
        counters.add(Table.FLIGHTS, Outcome.SUPERSEDED, rows - winners);
    }

    private long reading(long key, long instant) {
        return airports.find(ArrivalKey.destination(key)).clock().reading(instant);
    }

    private static ByteSource source(BytesWritable block) {
        return new ByteSource(block.getBytes(), 0, block.getLength());
    }

    /** Gives each order its outcome. A backtest's held-out orders are no part of the run's counts. */
    private final class Settler implements LatestVersions.Sink {
        @Override
        public void lostVersionOf(Order order) {
            count(order, Outcome.SUPERSEDED);
        }

        @Override
        public void won(Order order) throws IOException, InterruptedException {
            if (!order.completed) {
                count(order, Outcome.NOT_COMPLETED);
            } else if ((order.scheduled == Times.NONE && !join(order)) || order.actual == Times.NONE) {
                count(order, Outcome.NO_LANDING);
            } else {
                count(order, measure(order));
            }
        }

        private boolean join(Order order) {
            Landings candidates = landings.get(order.key);
            Landing landing = candidates == null ? null : candidates.nearest(order.pickup, order.origin);
            if (landing != null) {
                order.origin = landing.origin;
                order.scheduled = landing.scheduled;
                order.actual = landing.actual;
            }
            return landing != null;
        }

        private Outcome measure(Order order) throws IOException, InterruptedException {
            long scheduled = reading(order.key, order.scheduled);
            long day = Times.day(scheduled);
            long seconds = order.pickup - order.actual;
            Outcome outcome = rules.judge(seconds);
            if (order.heldOut && outcome == Outcome.USED) {
                heldOut.addIfScheduledThen(airports.flight(order.key, order.origin), day, seconds);
            }
            if (order.heldOut || !rules.periods.window().contains(day)) {
                return Outcome.OUTSIDE_WINDOW;
            }
            totals.add(order, Times.minuteOfDay(scheduled), rules.periods.monthOf(day), outcome);
            if (outcome == Outcome.USED) {
                newestUsedDay = Math.max(newestUsedDay, day);
            } else {
                destinations.addOutlier(ArrivalKey.destination(order.key), seconds);
            }
            return outcome;
        }

        private void count(Order order, Outcome outcome) {
            counters.add(Table.ORDERS, outcome, order.heldOut ? 0 : 1);
        }
    }
}
