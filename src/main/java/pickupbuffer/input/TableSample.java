package pickupbuffer.input;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.input.plan.InputFiles;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.rules.Window;

/** A table's files as a run would list them, and what a sample of their rows shows. */
public final class TableSample {
    public final int files;
    public final long bytes;
    public final int skippedPartitions;
    public final boolean sawEveryRow;
    public final ScanStats stats;

    private TableSample(int files, long bytes, int skippedPartitions, boolean sawEveryRow, ScanStats stats) {
        this.files = files;
        this.bytes = bytes;
        this.skippedPartitions = skippedPartitions;
        this.sawEveryRow = sawEveryRow;
        this.stats = stats;
    }

    /** The sample is read twice: for the order of its dates, and then for the observer. */
    public static TableSample take(
            TableDescription description, RunConfig config, int rows, Sampler.Observer observer, Configuration conf)
            throws IOException, InterruptedException {
        Window window = config.rules.periods.window;
        PlannedTable table = new InputFiles(description, window, conf).plan();
        new Sampler(description, table, config, window, conf).guessDateOrder(rows);
        Sampler sampler = new Sampler(description, table, config, window, conf);
        ScanStats stats = sampler.read(rows, observer);
        return new TableSample(
                table.getFiles().size(),
                ScanPlans.bytes(table),
                table.getSkippedPartitions(),
                sampler.sawEveryRow,
                stats);
    }
}
