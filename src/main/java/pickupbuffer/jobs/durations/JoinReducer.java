package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.packing.OrderCodec;
import pickupbuffer.packing.Words;
import pickupbuffer.reference.ZoneClock;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Landings;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Window;
import pickupbuffer.skew.SaltedKey;
import pickupbuffer.spec.Vocabulary;

/** Takes one piece at a time: its landings first, then each of its orders, which it joins and judges. */
abstract class JoinReducer<T extends SpecificRecord>
        extends Reducer<SaltedKey, BytesWritable, AvroKey<T>, NullWritable> {
    private static final int NO_PIECE = -1;

    private final Landings noLandings = new Landings();
    private final LongObjectHashMap<Landings> landings = new LongObjectHashMap<>();
    private final Words in = new Words();
    private final Order row = new Order();
    private OrderRule rule;
    private int piece = NO_PIECE;

    Vocabulary vocabulary;
    long joinedOrders;

    /** The days whose orders count. */
    abstract Window window();

    abstract void take(Order order, Outcome outcome, ZoneClock clock) throws IOException, InterruptedException;

    abstract void takeUpcoming(Order landing);

    abstract void finishLane() throws IOException, InterruptedException;

    @Override
    protected void setup(Context context) throws IOException {
        vocabulary = new Vocabulary(Jobs.spec(context.getConfiguration()));
        rule = new OrderRule(vocabulary.rules, window(), TableDescription.isJoined(vocabulary.settings));
    }

    @Override
    protected final void reduce(SaltedKey key, Iterable<BytesWritable> blocks, Context context)
            throws IOException, InterruptedException {
        if (key.piece() != piece) {
            piece = key.piece();
            landings.clear();
        }
        for (BytesWritable block : blocks) {
            for (in.load(Jobs.bytes(block)); in.hasMore(); ) {
                OrderCodec.read(in, row);
                if (key.lane() == Lane.ORDERS.number) {
                    ZoneClock clock = vocabulary.airports.clockAt(row.key);
                    boolean lackedLanding = row.lacksLanding();
                    Outcome outcome = rule.settle(row, landings.getOrDefault(row.key, noLandings), clock);
                    joinedOrders += lackedLanding && outcome.hasDuration() ? 1 : 0;
                    take(row, outcome, clock);
                } else if (key.lane() == Lane.LANDINGS.number) {
                    keepLanding();
                } else {
                    takeUpcoming(row);
                }
            }
        }
        finishLane();
    }

    private void keepLanding() {
        Landings ofKey = landings.get(row.key);
        if (ofKey == null) {
            ofKey = new Landings();
            landings.put(row.key, ofKey);
        }
        ofKey.add(new Landing(row.origin, row.scheduled, row.actual));
    }
}
