package pickupbuffer.pipeline;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.jobs.buffers.BuffersJob;
import pickupbuffer.jobs.durations.DurationStats;
import pickupbuffer.jobs.orders.OrdersJob;
import pickupbuffer.output.AtomicReplace;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.RunId;
import pickupbuffer.pipeline.checks.RunStats;

/** One computation of one date: its stored settings, and where each step leaves its work in the scratch folder. */
public final class Run {
    public final RunId id;
    public final OutputFolder output;
    final Configuration conf;
    final RunConfig config;

    private Run(OutputFolder output, RunConfig config) {
        this.output = output;
        this.config = config;
        id = RunId.parse(config.spec.getRunId());
        conf = output.conf;
    }

    /** Starts a run, after the checks that need no input, by storing all that its steps need to know. */
    public static Run prepare(RunConfig config, OutputFolder output) throws IOException {
        LocalDate tomorrow = LocalDate.now(ZoneOffset.UTC).plusDays(1);
        if (config.rules.periods.asOf.isAfter(tomorrow)) {
            throw new WrongSettingException("--as-of is after tomorrow, " + tomorrow
                    + " in UTC. Readers get the latest date, so it would hide every daily run until then.");
        }
        AtomicReplace.on(output.root, output.conf);
        if (output.fileSystem.exists(output.root)
                && !output.fileSystem.getFileStatus(output.root).isDirectory()) {
            throw new WrongSettingException(
                    "--output must be a folder, but " + Locations.display(output.root) + " is a file.");
        }
        output.requireReplaceable(config.rules.periods.asOf);
        return store(config, output);
    }

    static Run store(RunConfig config, OutputFolder output) throws IOException {
        Run run = new Run(output, config);
        AvroFiles.write(run.spec(), config.spec, output.conf);
        return run;
    }

    /** Takes up a run that was prepared earlier, perhaps by another process. */
    public static Run resume(OutputFolder output, RunId id) throws IOException {
        Path staged = new Path(output.scratch(id), Dataset.SETTINGS.folderName());
        for (Path folder : Arrays.asList(staged, output.dataset(Dataset.SETTINGS, id))) {
            if (!output.avroFiles(folder).isEmpty()) {
                return new Run(output, new RunConfig(AvroFiles.first(folder, RunSpec.class, output.conf)));
            }
        }
        throw new WrongSettingException("There is no run " + id + " in " + Locations.display(output.root)
                + ". An unpublished run is removed after seven days. Start again from `step prepare`.");
    }

    /** Where one of its datasets is now: still in scratch, or published. */
    public Path dataset(Dataset kind) throws IOException {
        return exists(output.dataset(kind, id)) ? output.dataset(kind, id) : staged(kind);
    }

    public Summary summary() throws IOException {
        return AvroFiles.first(dataset(Dataset.SUMMARIES), Summary.class, conf);
    }

    /** What the first two jobs found, with the summary as a step left it. */
    RunStats stats(Step step) throws IOException {
        Summary draft = AvroFiles.first(draftSummary(step), Summary.class, conf);
        DurationStats durations = DurationStats.read(jobOutput(Step.DURATIONS), config.rules.periods.window, conf);
        return new RunStats(config, draft, OrdersJob.scanStats(jobOutput(Step.ORDERS), conf), durations);
    }

    boolean exists(Path path) throws IOException {
        return output.fileSystem.exists(path);
    }

    Path folder(Step step) {
        return new Path(output.scratch(id), step.toString());
    }

    Path doneMark(Step step) {
        return new Path(folder(step), "_DONE");
    }

    Path jobOutput(Step step) {
        return new Path(folder(step), "output");
    }

    Path spec() {
        return new Path(staged(Dataset.SETTINGS), "settings.avro");
    }

    Path scanPlan() {
        return new Path(folder(Step.PLAN), "plan.avro");
    }

    Path skewPlan() {
        return new Path(folder(Step.DURATIONS), "skew-plan.avro");
    }

    Path draftSummary(Step step) {
        return new Path(folder(step), "summary.avro");
    }

    Path buffers() {
        return new Path(jobOutput(Step.BUFFERS), BuffersJob.BUFFERS_FILE);
    }

    /** A job writes a dataset into the subfolder of its output that has the dataset's name. */
    Path staged(Dataset kind) {
        switch (kind) {
            case SETTINGS:
                return new Path(output.scratch(id), kind.folderName());
            case REJECTS:
                return new Path(jobOutput(Step.ORDERS), kind.folderName());
            case TOTALS:
                return new Path(jobOutput(Step.DURATIONS), kind.folderName());
            case SUMMARIES:
                return new Path(folder(Step.CHECK), kind.folderName());
            default:
                return new Path(jobOutput(Step.BUFFERS), kind.folderName());
        }
    }
}
