package pickupbuffer.jobs.orders;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.avro.Reject;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.RowParser;
import pickupbuffer.input.formats.RowReader;
import pickupbuffer.input.formats.UnreadableFileException;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.BlockPacker;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.jobs.orders.OrdersJob.IdBucket;
import pickupbuffer.output.records.RowRecords;
import pickupbuffer.rules.Outcome;

/** Parses the rows of a part of a file, counts those that are set aside, and sends versions to their id's bucket. */
public final class OrdersMapper extends Mapper<AvroKey<PlannedPart>, NullWritable, IdBucket, VersionBlock> {
    private static final int ROWS_PER_HEARTBEAT = 1 << 16;

    private final RowCounters counters = new RowCounters();
    private SideOutput<Reject> rejects;
    private TableDescription description;
    private RowParser parser;
    private BlockPacker<IdBucket, VersionBlock> packer;
    private int buckets;
    private long rowsRead;

    @Override
    protected void map(AvroKey<PlannedPart> part, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        if (parser == null) {
            startTable(part.datum(), context);
        }
        try (RowReader reader = RowReader.open(description, part.datum(), context.getConfiguration())) {
            while (reader.next()) {
                mapRow(reader);
                if (++rowsRead % ROWS_PER_HEARTBEAT == 0) {
                    context.progress();
                }
            }
        } catch (UnreadableFileException worthRetrying) {
            throw worthRetrying;
        } catch (UnusableInputException fault) {
            // A retry would fail too, and Hadoop cuts a failed task's message short. The driver decides what to do.
            parser.stats.addFault(part.datum(), fault);
        }
    }

    private void mapRow(RowReader reader) throws IOException, InterruptedException {
        Optional<Outcome> setAside = parser.parse(reader);
        if (setAside.isPresent()) {
            counters.add(description.table, setAside.get(), 1);
            if (setAside.get() == Outcome.REJECTED) {
                rejects.write(RowRecords.toRecord(parser.reject()));
            }
        }
        if (parser.takesPart()) {
            int bucket = parser.id.isEmpty() ? (int) (rowsRead % buckets) : parser.id.hash() % buckets;
            packer.blockAt(bucket).add(parser.id, parser.version);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        if (parser != null) {
            packer.flush();
            rejects.close();
            counters.report(context);
            SideOutput.writeAll(
                    context, OrdersJob.SCAN_REPORTS, Stream.of(ScanReports.toRecord(description.table, parser.stats)));
        }
    }

    /** A split holds parts of one table only. */
    private void startTable(PlannedPart first, Context context) throws IOException {
        RunConfig config = Jobs.config(context);
        Table table = Table.valueOf(first.getTable());
        description = new TableDescription(table, config.settings);
        parser = RowParser.create(description, first.getDayFirst(), config, Jobs.scannedDays(context));
        rejects = new SideOutput<>(context, OrdersJob.REJECTS);
        buckets = context.getConfiguration().getInt(OrdersJob.BUCKETS, 1);
        List<IdBucket> keys = IntStream.range(0, buckets)
                .mapToObj(bucket -> new IdBucket(bucket, table))
                .collect(toList());
        packer = new BlockPacker<>(keys, VersionBlock::new, context::write);
    }
}
