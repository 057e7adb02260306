package pickupbuffer.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.Sampler;
import pickupbuffer.input.plan.InputFiles;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.pipeline.platform.Progress;
import pickupbuffer.rules.Window;

/**
 * Lists the input, which no later step does again, and guesses the order of day and month from a sample.
 *
 * <p>Reads the input's folders and the sample. Writes the scan plan.
 */
final class PlanStep extends ScratchStep {
    private static final long ROWS_SAMPLED = 4000;

    private final Window days;
    private final Progress progress;

    /** The days are those whose orders are wanted: the window and, in a backtest, the days that are scored. */
    PlanStep(Run run, Window days, Progress progress) {
        super(run, StepName.PLAN);
        this.days = days;
        this.progress = progress;
    }

    @Override
    void compute() throws IOException, InterruptedException {
        List<PlannedTable> tables = new ArrayList<>();
        for (TableDescription description : TableDescription.of(run.config.settings)) {
            tables.add(plan(description));
        }
        AvroFiles.write(run.scanPlan(), new ScanPlan(days.firstEpochDay, days.lastEpochDay, tables), run.conf);
    }

    private PlannedTable plan(TableDescription description) throws IOException, InterruptedException {
        InputFiles files = new InputFiles(description, days, run.conf);
        files.requireOutside(run.output.root);
        PlannedTable table = files.plan();
        new Sampler(description, table, run.config, days, run.conf).guessDateOrder(ROWS_SAMPLED);
        if (table.getSkippedPartitions() > 0) {
            progress.note("Of the " + description.table + ", " + Words.number(table.getSkippedPartitions())
                    + " partitions or Iceberg files are skipped, and not counted.");
        }
        return table;
    }
}
