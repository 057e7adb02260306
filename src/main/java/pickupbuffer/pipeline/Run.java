package pickupbuffer.pipeline;

import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.config.RunConfig;
import pickupbuffer.config.RunId;
import pickupbuffer.jobs.buffers.BuffersJob;
import pickupbuffer.jobs.eligibility.EligibilityJob;
import pickupbuffer.jobs.orders.OrdersJob;
import pickupbuffer.output.AtomicReplace;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.Publisher;
import pickupbuffer.output.Records;
import pickupbuffer.output.RunFiles;
import pickupbuffer.summary.RejectedRow;
import pickupbuffer.summary.RunSummary;

/** One computation of one date: its stored configuration, and where each step leaves its work in the scratch folder. */
public final class Run {
    private static final String CONFIG_FILE = "settings.avro";
    private static final String SUMMARY_FILE = "summary.avro";

    public final RunId id;
    public final OutputFolder output;
    final Configuration conf;
    final RunConfig config;

    private Run(OutputFolder output, RunConfig config) {
        this.output = output;
        this.config = config;
        id = config.runId;
        conf = output.conf;
    }

    /** Starts a run, after the checks that need no input, by storing all that its steps need to know. */
    public static Run prepare(RunConfig config, OutputFolder output, Clock clock) throws IOException {
        LocalDate asOf = config.runId.asOf();
        LocalDate tomorrow = Publisher.latestPublishableDate(clock.instant());
        if (asOf.isAfter(tomorrow)) {
            throw new WrongSettingException("--as-of is after tomorrow, " + tomorrow
                    + " in UTC. Readers get the latest date, so it would hide every daily run until then.");
        }
        // This refuses a file system that cannot publish.
        AtomicReplace.on(output.root, output.conf);
        if (output.fileSystem.exists(output.root)
                && !output.fileSystem.getFileStatus(output.root).isDirectory()) {
            throw new WrongSettingException(
                    "--output must be a folder, but " + Locations.display(output.root) + " is a file.");
        }
        output.requireReplaceable(asOf);
        return store(config, output);
    }

    static Run store(RunConfig config, OutputFolder output) throws IOException {
        Run run = new Run(output, config);
        RunFiles.writeConfig(run.configFile(), config, output.conf);
        return run;
    }

    /** Takes up a run that was prepared earlier, perhaps by another process. */
    public static Run resume(OutputFolder output, RunId id) throws IOException {
        Path staged = new Path(output.scratch(id), Dataset.SETTINGS.folderName());
        for (Path folder : Arrays.asList(staged, output.dataset(Dataset.SETTINGS, id))) {
            Optional<Path> file = output.onlyFile(folder);
            if (file.isPresent()) {
                return new Run(output, RunFiles.readConfig(file.get(), output.conf));
            }
        }
        throw new WrongSettingException("There is no run " + id + " in " + Locations.display(output.root)
                + ". An unpublished run is removed after seven days. Start again from `step prepare`.");
    }

    public RunSummary summary() throws IOException {
        return RunFiles.readSummary(new Path(current(Dataset.SUMMARIES), SUMMARY_FILE), conf);
    }

    /** They can be read whether or not the run was published. */
    public Records<RejectedRow> rejects() throws IOException {
        Path folder = current(Dataset.REJECTS);
        if (!exists(folder)) {
            throw new WrongSettingException(
                    "Run " + id + " stopped before it had read its input, so it has no list of rejects.");
        }
        return RunFiles.rejects(folder, conf);
    }

    /** The settings are the first dataset that publishing moves. */
    boolean hasBegunPublishing() throws IOException {
        return exists(output.dataset(Dataset.SETTINGS, id));
    }

    /** The buffers are the last. */
    boolean hasPublished() throws IOException {
        return hasBegunPublishing() && !exists(buffers());
    }

    /** Scratch files have no migrations. */
    void requireThisRelease() throws IOException {
        if (RunFiles.formatVersion(configFile(), conf) != AvroFiles.VERSION) {
            throw new WrongSettingException(
                    "Run " + id + " was started by another release. Start again from `step prepare`.");
        }
    }

    boolean isDone(StepName step) throws IOException {
        return exists(doneMark(step));
    }

    void markDone(StepName step) throws IOException {
        output.fileSystem.create(doneMark(step)).close();
    }

    /** The mark goes first, so that a half-deleted folder is never taken for a finished one. */
    void discard(StepName step) throws IOException {
        output.delete(doneMark(step));
        output.delete(folder(step));
    }

    WrongSettingException notPassed(StepName step) {
        return new WrongSettingException("Run " + id + " has not passed the step " + step + ". Run that step first.");
    }

    Path scratch() {
        return output.scratch(id);
    }

    Path configFile() {
        return new Path(staged(Dataset.SETTINGS), CONFIG_FILE);
    }

    Path scanPlan() {
        return new Path(folder(StepName.PLAN), "plan.avro");
    }

    Path latestRows() {
        return new Path(jobOutput(StepName.ORDERS), OrdersJob.LATEST);
    }

    Path skewPlan() {
        return new Path(folder(StepName.DURATIONS), "skew-plan.avro");
    }

    Path pools() {
        return new Path(jobOutput(StepName.ELIGIBILITY), EligibilityJob.POOLS);
    }

    Path buffers() {
        return new Path(jobOutput(StepName.BUFFERS), BuffersJob.BUFFERS_FILE);
    }

    Path summaryFile() {
        return new Path(staged(Dataset.SUMMARIES), SUMMARY_FILE);
    }

    Path jobOutput(StepName step) {
        return new Path(folder(step), "output");
    }

    Path jobCounts(StepName step) {
        return new Path(folder(step), "counts.avro");
    }

    /** Where a dataset waits to be published. A job writes it into a subfolder of its output, under its name. */
    Path staged(Dataset dataset) {
        return new Path(writerOf(dataset), dataset.folderName());
    }

    private Path writerOf(Dataset dataset) {
        switch (dataset) {
            case SETTINGS:
                return output.scratch(id);
            case REJECTS:
                return jobOutput(StepName.ORDERS);
            case TOTALS:
                return jobOutput(StepName.DURATIONS);
            case FALLBACKS:
            case SERVING:
            case CODES:
                return jobOutput(StepName.BUFFERS);
            case SUMMARIES:
                return folder(StepName.CHECK);
        }
        throw new AssertionError(dataset);
    }

    /** Where one of its datasets is now: published, or still in scratch. */
    private Path current(Dataset dataset) throws IOException {
        Path published = output.dataset(dataset, id);
        return exists(published) ? published : staged(dataset);
    }

    private Path folder(StepName step) {
        return new Path(output.scratch(id), step.toString());
    }

    private Path doneMark(StepName step) {
        return new Path(folder(step), "_DONE");
    }

    private boolean exists(Path path) throws IOException {
        return output.fileSystem.exists(path);
    }
}
