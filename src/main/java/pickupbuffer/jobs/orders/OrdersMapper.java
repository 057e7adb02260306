package pickupbuffer.jobs.orders;

import java.io.IOException;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.TableScanner;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.formats.BatchReader;
import pickupbuffer.input.formats.UnreadableFileException;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.jobs.orders.OrdersJob.IdBucket;
import pickupbuffer.rules.Window;

/** Each input record of {@link PlanInputFormat} is a part of a file. This scans it into the {@link VersionSink}. */
public final class OrdersMapper extends Mapper<AvroKey<PlannedPart>, NullWritable, IdBucket, VersionBlock> {
    private TableDescription description;
    private TableScanner scanner;
    private VersionSink sink;

    @Override
    protected void map(AvroKey<PlannedPart> part, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        if (scanner == null) {
            startTable(part.datum(), context);
        }
        try (BatchReader reader = BatchReader.open(description, part.datum(), context.getConfiguration())) {
            while (scanner.scanBatch(reader, RowBatch.MAX_ROWS, sink) > 0) {
                context.progress();
            }
        } catch (UnreadableFileException worthRetrying) {
            throw worthRetrying;
        } catch (UnusableInputException fault) {
            // A retry would fail too, and Hadoop cuts a failed task's message short. The driver decides what to do.
            scanner.stats.addFault(part.datum(), fault);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        if (scanner != null) {
            sink.finish();
            SideOutput.writeAll(
                    context, OrdersJob.SCAN_REPORTS, Stream.of(ScanReports.toRecord(description.table, scanner.stats)));
        }
    }

    /** A split holds parts of one table only. */
    private void startTable(PlannedPart first, Context context) throws IOException {
        RunConfig config = Jobs.config(context);
        Table table = Table.valueOf(first.getTable());
        description = new TableDescription(table, config.settings);
        Window window = Jobs.scannedDays(context);
        scanner = new TableScanner(description, first.getDayFirst(), config, window);
        sink = new VersionSink(table, window, context);
    }
}
