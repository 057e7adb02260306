package pickupbuffer.sample;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import pickupbuffer.avro.FileFault;
import pickupbuffer.input.RowParser;
import pickupbuffer.input.ScanNotes;
import pickupbuffer.input.Vocabulary;
import pickupbuffer.input.files.FilePart;
import pickupbuffer.input.files.InputFiles;
import pickupbuffer.input.files.RowReader;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.problem.UnusableInputException;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Window;

/** Reads the first rows of evenly spaced parts of a table. A small table is read whole. */
public final class Sampler {
    /** A flight's orders lie together in most inputs, so many short reads say more than a few long ones. */
    private static final int ROWS_PER_PLACE = 250;

    /** Each place in a columnar file costs a whole row group. */
    private static final int COLUMNAR_PLACES = 12;

    private static final int SMALLEST_PART_BYTES = 32 * 1024;
    private static final int FEWEST_ROWS_PER_PLACE = 100;

    /** Sees each sampled row, just after the parser has. */
    public interface Observer {
        void see(RowReader reader, RowParser parser, Outcome outcome);
    }

    private final TableOptions options;
    private final InputFiles files;
    private final Vocabulary vocabulary;
    private final Window window;
    private final Configuration conf;
    private final LongLongHashMap loads = new LongLongHashMap();
    private RowParser parser;
    private long textBytes;
    private boolean whole;

    public Sampler(TableOptions options, InputFiles files, Vocabulary vocabulary, Window window, Configuration conf) {
        this.options = options;
        this.files = files;
        this.vocabulary = vocabulary;
        this.window = window;
        this.conf = conf;
    }

    /** Reads the sample, and again with a new observer if its dates turn out to be day first. Gives the last one. */
    public <T extends Observer> T read(long rowsWanted, Supplier<T> observers) throws IOException {
        DateOrder assumed = new DateOrderClues().likeliest(options);
        T observer = readAs(assumed, rowsWanted, observers.get());
        return dateOrder() == assumed ? observer : readAs(dateOrder(), rowsWanted, observers.get());
    }

    public ScanNotes notes() {
        return parser.notes();
    }

    public DateOrder dateOrder() {
        return notes().clues().likeliest(options);
    }

    private <T extends Observer> T readAs(DateOrder dateOrder, long rowsWanted, T observer) throws IOException {
        parser = RowParser.create(options, dateOrder, vocabulary, window);
        loads.clear();
        textBytes = 0;
        whole = true;
        List<FileStatus> all = files.files();
        int places = files.isColumnar(all.get(0).getPath()) ? COLUMNAR_PLACES : (int) (rowsWanted / ROWS_PER_PLACE);
        long bytes = files.bytes();
        long stride = all.size() <= places ? 1 : bytes / places;
        long passed = 0;
        for (FileStatus file : all) {
            // A file that is picked also stands for the small ones that were passed over before it.
            passed += file.getLen();
            if (passed >= stride) {
                double share = (double) passed / bytes;
                readFile(file, passed, (int) Math.ceil(places * share), (long) ((double) rowsWanted * share), observer);
                passed = 0;
            } else {
                whole = false;
            }
        }
        return observer;
    }

    /** For each key, an estimate of the bytes of text that its rows to be shuffled take up in the whole table. */
    public LongLongHashMap loads() {
        return loads;
    }

    /** An estimate of the whole table's size as plain text. */
    public long textBytes() {
        return textBytes;
    }

    public boolean sawEveryRow() {
        return whole;
    }

    private void readFile(FileStatus file, long standsForBytes, int places, long rows, Observer observer)
            throws IOException {
        long length = file.getLen();
        int parts =
                files.canSplit(file.getPath()) ? (int) Math.max(1, Math.min(places, length / SMALLEST_PART_BYTES)) : 1;
        long load = standsForBytes * files.expansion(file.getPath());
        textBytes += load;
        for (int i = 0; i < parts; i++) {
            long start = length * i / parts;
            FilePart part = new FilePart(file.getPath(), start, length * (i + 1) / parts - start);
            try (RowReader reader = RowReader.open(options, part, conf)) {
                readPart(reader, parts == 1, load / parts, Math.max(FEWEST_ROWS_PER_PLACE, rows / parts), observer);
            }
        }
    }

    private void readPart(RowReader reader, boolean wholeFile, long load, long mostRows, Observer observer) {
        LongArrayList keys = new LongArrayList();
        long rows = 0;
        try {
            for (; rows < mostRows && reader.next(); rows++) {
                Outcome outcome = parser.parse(reader);
                if (outcome == Outcome.USED) {
                    keys.add(parser.key());
                }
                observer.see(reader, parser, outcome);
            }
        } catch (UnusableInputException fault) {
            if (wholeFile) {
                throw fault;
            }
            // The part may only have been cut inside a quoted cell. The job finds out.
            parser.notes().noteFault(new FileFault(reader.file(), false, fault.getMessage()));
            whole = false;
        }
        whole &= rows < mostRows;
        for (int i = 0; i < keys.size(); i++) {
            loads.addTo(keys.get(i), Math.max(1, load / rows));
        }
    }
}
