package pickupbuffer.jobs.orders;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import pickupbuffer.avro.Reject;
import pickupbuffer.input.Rejection;
import pickupbuffer.input.RowSink;
import pickupbuffer.input.VersionMaker;
import pickupbuffer.input.batch.RowId;
import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.BlockPacker;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.jobs.orders.OrdersJob.IdBucket;
import pickupbuffer.output.records.RowRecords;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Version;
import pickupbuffer.rules.Window;

/**
 * The end of a row's way through the mapper. It counts and lists those that are dropped, and packs versions into
 * blocks.
 */
final class VersionSink implements RowSink {
    private final Table table;
    private final TaskInputOutputContext<?, ?, IdBucket, VersionBlock> context;
    private final VersionMaker versions;
    private final RowCounters counters = new RowCounters();
    private final SideOutput<Reject> rejects;
    private final BlockPacker<IdBucket, VersionBlock> packer;
    private final int buckets;
    /** Rows with no id are dealt to the buckets in turn. */
    private long rowsWithoutId;

    VersionSink(Table table, Window window, TaskInputOutputContext<?, ?, IdBucket, VersionBlock> context) {
        this.table = table;
        this.context = context;
        versions = new VersionMaker(table, window);
        rejects = new SideOutput<>(context, OrdersJob.REJECTS);
        buckets = context.getConfiguration().getInt(OrdersJob.BUCKETS, 1);
        List<IdBucket> keys = IntStream.range(0, buckets)
                .mapToObj(bucket -> new IdBucket(bucket, table))
                .collect(toList());
        packer = new BlockPacker<>(keys, VersionBlock::new, context::write);
    }

    @Override
    public void accepted(DecodedBatch batch, int row) throws IOException, InterruptedException {
        pack(versions.idOf(batch, row), versions.candidate(batch, row));
    }

    @Override
    public void setAside(DecodedBatch batch, int row, Outcome outcome) throws IOException, InterruptedException {
        drop(batch, row, outcome);
    }

    @Override
    public void rejected(DecodedBatch batch, int row, Rejection why) throws IOException, InterruptedException {
        rejects.write(RowRecords.toRecord(why.describe(batch, row)));
        drop(batch, row, Outcome.REJECTED);
    }

    void finish() throws IOException, InterruptedException {
        packer.flush();
        rejects.close();
        counters.report(context);
    }

    private void drop(DecodedBatch batch, int row, Outcome outcome) throws IOException, InterruptedException {
        counters.add(table, outcome, 1);
        Optional<Version> tombstone = versions.tombstone(batch, row);
        if (tombstone.isPresent()) {
            pack(versions.idOf(batch, row), tombstone.get());
        }
    }

    /** The packer writes a block to the context when it is full, and the rest in {@link #finish}. */
    private void pack(RowId id, Version version) throws IOException, InterruptedException {
        int bucket = id.isEmpty() ? (int) (rowsWithoutId++ % buckets) : bucketOf(id);
        packer.blockAt(bucket).add(id, version);
    }

    /** Scales the hash's 31 bits onto the buckets, which needs no division. */
    private int bucketOf(RowId id) {
        return (int) (((long) id.hash() * buckets) >>> (Integer.SIZE - 1));
    }
}
