package pickupbuffer.jobs.orders;

import java.io.IOException;
import java.util.stream.StreamSupport;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.PackedCounts;
import pickupbuffer.avro.StandingRows;
import pickupbuffer.hadoop.SideOutput;
import pickupbuffer.hadoop.TaskFiles;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.FlightCounts;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.packing.BlockPacker;
import pickupbuffer.packing.OrderCodec;
import pickupbuffer.packing.RowsById;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Versions;
import pickupbuffer.settings.Settings;
import pickupbuffer.spec.StoredSettings;

/** Settles a bucket of ids at a time. It writes what stands, without its id, and counts each flight's orders. */
public final class OrdersReducer extends Reducer<IntWritable, BytesWritable, AvroKey<StandingRows>, NullWritable> {
    static final String SPILLED_ROWS = "Rows spilled to disk";
    static final int MOST_FLIGHTS_COUNTED = 400_000;

    private final TaskFiles files;
    private final int mostBytes;
    private final RowCounters counters = new RowCounters();
    private final FlightCounts counts = new FlightCounts();
    private SideOutput<PackedCounts> countsOut;
    private OrderRule rule;
    private RowsById rows;
    private BlockPacker standing;
    private int buckets;
    private Table table;

    public OrdersReducer() {
        this(TaskFiles.COMMITTED, RowsById.DEFAULT_BYTES);
    }

    OrdersReducer(TaskFiles files, int mostBytes) {
        this.files = files;
        this.mostBytes = mostBytes;
    }

    @Override
    protected void setup(Context context) throws IOException {
        Configuration conf = context.getConfiguration();
        Settings settings = StoredSettings.load(Jobs.spec(conf).getSettings());
        rule = new OrderRule(new Rules(settings), OrdersJob.window(conf), TableDescription.isJoined(settings));
        buckets = OrdersJob.buckets(conf);
        rows = new RowsById(mostBytes, this::write, context::progress);
        countsOut = new SideOutput<>(files, context, OrdersJob.COUNTS);
        standing = new BlockPacker(
                2,
                (slot, block) -> context.write(new AvroKey<>(new StandingRows(slot == 1, block)), NullWritable.get()));
    }

    @Override
    protected void reduce(IntWritable bucket, Iterable<BytesWritable> blocks, Context context)
            throws IOException, InterruptedException {
        table = bucket.get() < buckets ? Table.ORDERS : Table.FLIGHTS;
        rows.settle(StreamSupport.stream(blocks.spliterator(), false)
                .map(Jobs::bytes)
                .iterator());
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        standing.flush();
        countsOut.write(counts.drain());
        countsOut.close();
        counters.report(context);
        context.getCounter("pickup-buffer", SPILLED_ROWS).increment(rows.spilledRows());
    }

    private void write(Versions versions) throws IOException, InterruptedException {
        counters.add(table, Outcome.SUPERSEDED, versions.superseded());
        for (int i = 0; i < versions.winners(); i++) {
            if (table == Table.ORDERS) {
                writeOrder(versions.winner(i));
            } else {
                counters.add(table, Outcome.USED, 1);
                OrderCodec.write(versions.winner(i), standing.startRow(1));
                standing.finishRow();
            }
        }
    }

    private void writeOrder(Order order) throws IOException, InterruptedException {
        Outcome outcome = rule.asWinner(order);
        if (outcome != Outcome.USED) {
            counters.add(table, outcome, 1);
            return;
        }
        OrderCodec.write(order, standing.startRow(0));
        standing.finishRow();
        counts.add(order);
        if (counts.size() >= MOST_FLIGHTS_COUNTED) {
            countsOut.write(counts.drain());
        }
    }
}
