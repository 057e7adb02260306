package pickupbuffer.jobs.orders;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.avro.Reject;
import pickupbuffer.hadoop.AvroFiles;
import pickupbuffer.hadoop.SideOutput;
import pickupbuffer.hadoop.TaskFiles;
import pickupbuffer.input.RowParser;
import pickupbuffer.input.files.RowReader;
import pickupbuffer.input.files.UnreadableFileException;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.packing.BlockPacker;
import pickupbuffer.packing.RowId;
import pickupbuffer.packing.VersionCodec;
import pickupbuffer.problem.UnusableInputException;
import pickupbuffer.rules.Outcome;
import pickupbuffer.spec.Vocabulary;

/** Parses rows, counts those that are set aside, and packs by id each one that could win or replace another. */
public final class OrdersMapper extends Mapper<NullWritable, PartRows, IntWritable, BytesWritable> {
    private final TaskFiles files;
    private final RowCounters counters = new RowCounters();
    private SideOutput<Reject> rejects;
    private BlockPacker packer;
    private int buckets;
    private TableDescription description;
    private RowParser parser;
    private int rowsWithoutId;

    public OrdersMapper() {
        this(TaskFiles.COMMITTED);
    }

    OrdersMapper(TaskFiles files) {
        this.files = files;
    }

    @Override
    protected void setup(Context context) {
        rejects = new SideOutput<>(files, context, OrdersJob.REJECTS);
        buckets = OrdersJob.buckets(context.getConfiguration());
        packer = new BlockPacker(buckets, (bucket, block) -> {
            int first = description.table == Table.ORDERS ? 0 : buckets;
            context.write(new IntWritable(first + bucket), Jobs.writable(block));
        });
    }

    @Override
    protected void map(NullWritable nothing, PartRows rows, Context context) throws IOException, InterruptedException {
        Configuration conf = context.getConfiguration();
        PlannedPart part = rows.part();
        if (parser == null) {
            // A split holds parts of one table only.
            Vocabulary vocabulary = new Vocabulary(Jobs.spec(conf));
            description = TableDescription.of(Table.valueOf(part.getTable()), vocabulary.settings);
            parser = RowParser.create(description, part.getDayFirst(), vocabulary, OrdersJob.window(conf));
        }
        try {
            rows.startBatch(description, conf);
            while (rows.next()) {
                route(rows.reader());
            }
        } catch (UnreadableFileException perhapsPassing) {
            throw perhapsPassing;
        } catch (UnusableInputException fault) {
            // No retry would mend it, and a failed task's message is cut short. The driver decides what it means.
            rows.close();
            parser.notes().noteFault(part, fault);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        packer.flush();
        rejects.close();
        counters.report(context);
        if (parser != null) {
            AvroFiles.write(
                    files.file(context, OrdersJob.SCAN_REPORTS), parser.notes().report(), context.getConfiguration());
        }
    }

    private void route(RowReader reader) throws IOException, InterruptedException {
        Outcome outcome = parser.parse(reader);
        if (outcome != Outcome.USED) {
            counters.add(description.table, outcome, 1);
        }
        if (outcome == Outcome.REJECTED) {
            rejects.write(parser.reject());
        }
        if (parser.meetsVersions()) {
            RowId id = parser.id();
            int hash = id.isEmpty() ? rowsWithoutId++ >>> 8 : id.hash();
            VersionCodec.write(id, parser.version(), packer.startRow(hash % buckets));
            packer.finishRow();
        }
    }
}
