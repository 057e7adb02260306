package pickupbuffer.jobs.orders;

import java.io.IOException;
import java.util.Arrays;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.FlightCount;
import pickupbuffer.avro.LatestRows;
import pickupbuffer.input.batch.RowId;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.BlockPacker;
import pickupbuffer.jobs.FlightSlots;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.jobs.orders.OrdersJob.IdBucket;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Versions;

/** Keeps the latest row of each id in a bucket, writes it without its id, and counts the orders by flight slot. */
public final class OrdersReducer extends Reducer<IdBucket, VersionBlock, AvroKey<LatestRows>, NullWritable> {
    static final String MAX_IDS = "pickup-buffer.max-ids-held";

    private final RowCounters counters = new RowCounters();
    private final long[] ordersBySlot = new long[FlightSlots.COUNT];
    private Deduplicator deduplicator;
    private BlockPacker<Table, LatestBlock> latest;
    private Table table;
    private long idsWithCompletedRow;
    private long idsOfSeveralRides;

    @Override
    protected void setup(Context context) {
        int maxIds = context.getConfiguration().getInt(MAX_IDS, Deduplicator.MAX_IDS_HELD);
        deduplicator = new Deduplicator(maxIds, this::keepLatest, context::progress);
        latest = new BlockPacker<>(
                Arrays.asList(Table.values()), LatestBlock::new, (of, block) -> write(of, block, context));
    }

    @Override
    protected void reduce(IdBucket bucket, Iterable<VersionBlock> blocks, Context context)
            throws IOException, InterruptedException {
        table = bucket.table();
        deduplicator.deduplicate(blocks.iterator(), RowId.BUCKET_SEED + 1);
    }

    @SuppressWarnings("EnumOrdinal") // The packer's keys are the tables, in their order.
    private void keepLatest(Versions versions, boolean hasId) throws IOException, InterruptedException {
        counters.add(table, Outcome.SUPERSEDED, versions.superseded());
        if (hasId && versions.hasCompletedRow()) {
            idsWithCompletedRow++;
            idsOfSeveralRides += versions.looksLikeSeveralRides() ? 1 : 0;
        }
        if (versions.hasOrder() && table == Table.ORDERS && !versions.latest().completed) {
            counters.add(table, Outcome.NOT_COMPLETED, 1);
        } else if (versions.hasOrder()) {
            latest.blockAt(table.ordinal()).add(versions.latest());
        }
    }

    private void write(Table of, LatestBlock block, Context context) throws IOException, InterruptedException {
        context.write(new AvroKey<>(new LatestRows(of == Table.FLIGHTS, block.toBytes())), NullWritable.get());
        for (; block.hasNext(); block.skip()) {
            if (of == Table.ORDERS) {
                ordersBySlot[FlightSlots.of(block.peekKey())]++;
            } else {
                counters.add(of, Outcome.USED, 1);
            }
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        latest.flush();
        writeFlightCounts(context);
        counters.report(context);
        context.getCounter(OrdersJob.Counter.IDS_WITH_A_COMPLETED_ROW).increment(idsWithCompletedRow);
        context.getCounter(OrdersJob.Counter.IDS_OF_SEVERAL_RIDES).increment(idsOfSeveralRides);
        context.getCounter(OrdersJob.Counter.ROWS_SPILLED).increment(deduplicator.spilledRows);
    }

    private void writeFlightCounts(Context context) throws IOException {
        try (SideOutput<FlightCount> counts = new SideOutput<>(context, OrdersJob.COUNTS)) {
            for (int slot = 0; slot < ordersBySlot.length; slot++) {
                if (ordersBySlot[slot] > 0) {
                    counts.write(new FlightCount(slot, ordersBySlot[slot]));
                }
            }
        }
    }
}
