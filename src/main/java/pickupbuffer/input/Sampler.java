package pickupbuffer.input;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.input.formats.BatchReader;
import pickupbuffer.input.formats.Format;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Window;

/** Reads the first rows of evenly spaced parts of a table, for its order of dates and for {@code inspect}. */
public final class Sampler {
    /** A day's orders lie together in most inputs, so many short reads say more than a few long ones. */
    private static final int ROWS_PER_PLACE = 250;
    /** Each place in a columnar file costs a whole row group. */
    private static final int ROWS_PER_COLUMNAR_PLACE = 8000;

    private static final int SMALLEST_PART_BYTES = 32 * 1024;

    /** Is told of each file that is opened, and then of its sampled rows. */
    public interface Observer extends RowSink {
        default void opened(BatchReader reader) {}

        @Override
        default void accepted(DecodedBatch batch, int row) {}

        @Override
        default void setAside(DecodedBatch batch, int row, Outcome outcome) {}

        @Override
        default void rejected(DecodedBatch batch, int row, Rejection why) {}
    }

    public boolean sawEveryRow = true;

    private final TableDescription options;
    private final PlannedTable table;
    private final TableScanner scanner;
    private final Configuration conf;

    public Sampler(TableDescription options, PlannedTable table, RunConfig config, Window window, Configuration conf) {
        this.options = options;
        this.table = table;
        this.conf = conf;
        scanner = new TableScanner(options, table.getDayFirst(), config, window);
    }

    /** Sets the table's order of dates to the likeliest. A file that cannot be read at all is refused on the way. */
    public void guessDateOrder(long rowsWanted) throws IOException, InterruptedException {
        ScanStats stats = read(rowsWanted, new Observer() {});
        table.setDayFirst(stats.clues.likeliest(options) == DateOrder.DAY_FIRST);
    }

    public ScanStats read(long rowsWanted, Observer observer) throws IOException, InterruptedException {
        List<PlannedFile> files = table.getFiles();
        Format format = Format.valueOf(files.get(0).getFormat());
        int rowsPerPlace = format == Format.PARQUET || format == Format.ORC ? ROWS_PER_COLUMNAR_PLACE : ROWS_PER_PLACE;
        long places = Math.max(1, rowsWanted / rowsPerPlace);
        long bytes = ScanPlans.bytes(table);
        long stride = files.size() <= places ? 1 : bytes / places;
        long passed = 0;
        for (PlannedFile file : files) {
            // A file that is picked also stands for the small ones that were passed over before it.
            passed += file.getLength();
            if (passed >= stride) {
                double share = (double) passed / (double) bytes;
                int parts = (int) Math.ceil((double) places * share);
                readFile(file, parts, (long) ((double) rowsWanted * share), observer);
                passed = 0;
            } else {
                sawEveryRow = false;
            }
        }
        return scanner.stats;
    }

    private void readFile(PlannedFile file, int places, long rows, Observer observer)
            throws IOException, InterruptedException {
        long length = file.getLength();
        int parts = file.getSplittable() ? (int) Math.max(1, Math.min(places, length / SMALLEST_PART_BYTES)) : 1;
        for (int i = 0; i < parts; i++) {
            PlannedPart part = ScanPlans.part(table, file, length * i / parts, length * (i + 1) / parts);
            try (BatchReader reader = BatchReader.open(options, part, conf)) {
                observer.opened(reader);
                readPart(reader, part, parts == 1, Math.max(ROWS_PER_PLACE, rows / parts), observer);
            }
        }
    }

    private void readPart(BatchReader reader, PlannedPart part, boolean wholeFile, long maxRows, Observer observer)
            throws IOException, InterruptedException {
        long rows = 0;
        try {
            int scanned;
            do {
                scanned = scanner.scanBatch(reader, maxRows - rows, observer);
                rows += scanned;
            } while (scanned > 0 && rows < maxRows);
        } catch (UnusableInputException fault) {
            if (wholeFile) {
                throw fault;
            }
            // The part may only have been cut inside a quoted cell. The job finds out.
            scanner.stats.addFault(part, fault);
            sawEveryRow = false;
        }
        sawEveryRow &= rows < maxRows;
    }
}
