package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.BitMixer;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import pickupbuffer.avro.FileFault;
import pickupbuffer.avro.ReadingPlan;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.input.LandingParser;
import pickupbuffer.input.OrderParser;
import pickupbuffer.input.RowParser;
import pickupbuffer.input.Vocabulary;
import pickupbuffer.input.files.FilePart;
import pickupbuffer.input.files.RowReader;
import pickupbuffer.input.files.UnreadableFileException;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.problem.UnusableInputException;
import pickupbuffer.records.StoredSettings;
import pickupbuffer.reference.Aliases;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;
import pickupbuffer.skew.SaltedKey;
import pickupbuffer.skew.SkewPartitioner;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.Locations;
import pickupbuffer.storage.SharedFiles;
import pickupbuffer.storage.SideOutput;
import pickupbuffer.storage.TaskFiles;

/** Parses rows, drops those that need no shuffle, and packs the rest by piece. */
public final class DurationsMapper extends Mapper<Text, FileSplit, SaltedKey, BytesWritable> {
    private static final int ROWS_BETWEEN_HEARTBEATS = 1 << 16;

    private final TaskFiles files;
    private final RowCounters counters = new RowCounters();
    private SideOutput<Reject> rejects;
    private BlockPacker packer;
    private Window history;
    private Window heldOut;
    private TableOptions options;
    private RowParser parser;

    public DurationsMapper() {
        this(TaskFiles.COMMITTED);
    }

    DurationsMapper(TaskFiles files) {
        this.files = files;
    }

    @Override
    protected void setup(Context context) throws IOException {
        rejects = new SideOutput<>(files, context, DurationsJob.REJECTS);
        packer = new BlockPacker(SkewPartitioner.plan(context.getConfiguration()), context);
    }

    @Override
    protected void map(Text table, FileSplit split, Context context) throws IOException, InterruptedException {
        Configuration conf = context.getConfiguration();
        if (parser == null) {
            prepareFor(Table.valueOf(table.toString()), conf);
        }
        FilePart part = new FilePart(split.getPath(), split.getStart(), split.getLength());
        try (RowReader reader = RowReader.open(options, part, conf)) {
            long placeHash = BitMixer.mix64(part.path.toString().hashCode() + part.start);
            while (reader.next()) {
                route(reader, ++placeHash);
                if (placeHash % ROWS_BETWEEN_HEARTBEATS == 0) {
                    context.progress();
                }
            }
        } catch (UnusableInputException fault) {
            if (fault instanceof UnreadableFileException && willBeRetried(context)) {
                throw fault;
            }
            // A failed task's message would be lost in its log. The driver decides what a fault means.
            boolean whole = part.start == 0
                    && part.end
                            >= Locations.fileSystem(part.path, conf)
                                    .getFileStatus(part.path)
                                    .getLen();
            parser.notes().noteFault(new FileFault(part.path.toString(), whole, fault.getMessage()));
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        packer.flush();
        rejects.close();
        counters.report(context);
        if (parser != null) {
            AvroFiles.write(
                    files.file(context, DurationsJob.SCAN_REPORTS),
                    parser.notes().report(),
                    context.getConfiguration());
        }
    }

    /** A split holds parts of one table only. */
    private void prepareFor(Table table, Configuration conf) throws IOException {
        RunSpec spec = Jobs.spec(conf);
        Vocabulary vocabulary =
                new Vocabulary(Jobs.rules(spec), DurationsJob.airports(conf), new Aliases(spec.getAliases()));
        history = vocabulary.rules.periods.window();
        heldOut = spec.getHeldOutDays() == 0 ? null : history.following(spec.getHeldOutDays());
        options = TableOptions.of(table, StoredSettings.load(spec.getSettings()));
        ReadingPlan plan = AvroFiles.first(SharedFiles.inTask(conf, DurationsJob.READING), ReadingPlan.class, conf);
        DateOrder dateOrder = options.dateOrder.orElse(
                plan.getDayFirst().contains(table.name()) ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
        parser = RowParser.create(options, dateOrder, vocabulary, history.extendedBy(spec.getHeldOutDays()));
    }

    private void route(RowReader reader, long placeHash) throws IOException, InterruptedException {
        Outcome outcome = parser.parse(reader);
        if (outcome != Outcome.USED) {
            counters.add(options.table, outcome, 1);
            if (outcome == Outcome.REJECTED) {
                rejects.write(parser.reject());
            }
        } else if (parser instanceof LandingParser) {
            packer.add(((LandingParser) parser).landing());
        } else if (heldOut == null) {
            packer.add(((OrderParser) parser).order(), placeHash);
        } else {
            routeInBacktest((OrderParser) parser, placeHash);
        }
    }

    /** History and the days after it are settled apart, so that no later row can change a buffer. */
    private void routeInBacktest(OrderParser orders, long placeHash) throws IOException, InterruptedException {
        Order order = orders.order();
        boolean awaitsLanding = order.scheduled == Times.NONE;
        if (history.admits(orders.day(), awaitsLanding)) {
            order.heldOut = false;
            packer.add(order, placeHash);
        } else {
            counters.add(Table.ORDERS, Outcome.OUTSIDE_WINDOW, 1);
        }
        if (heldOut.admits(orders.day(), awaitsLanding)) {
            order.heldOut = true;
            packer.add(order, placeHash);
        }
    }

    /** Failing storage and a damaged file look alike. Only the last attempt blames the file. */
    private static boolean willBeRetried(Context context) {
        return !SharedFiles.runsLocally(context.getConfiguration())
                && context.getTaskAttemptID().getId() + 1 < context.getMaxMapAttempts();
    }
}
