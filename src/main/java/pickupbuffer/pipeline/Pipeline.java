package pickupbuffer.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.Sampler;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.input.plan.InputFiles;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.buffers.BuffersJob;
import pickupbuffer.jobs.durations.DurationsJob;
import pickupbuffer.jobs.durations.SkewPlanner;
import pickupbuffer.jobs.eligibility.EligibilityJob;
import pickupbuffer.jobs.orders.OrdersJob;
import pickupbuffer.output.AtomicReplace;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Cleaner;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.Publisher;
import pickupbuffer.output.Refusals;
import pickupbuffer.pipeline.checks.CheckResults;
import pickupbuffer.pipeline.checks.InputChecks;
import pickupbuffer.pipeline.checks.RunStats;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.pipeline.platform.Progress;
import pickupbuffer.rules.Window;

/** Performs a run's steps. {@code run} calls them all, and Oozie calls one in each action. */
public final class Pipeline {
    private static final long ROWS_SAMPLED = 4000;

    private final Run run;
    private final Progress progress;
    private final JobRunner jobs;

    public Pipeline(Run run, Progress progress) {
        this.run = run;
        this.progress = progress;
        jobs = JobRunner.of(run.conf, progress);
    }

    public void performAll() throws IOException, InterruptedException {
        for (Step step : EnumSet.allOf(Step.class)) {
            perform(step);
        }
    }

    public void perform(Step step) throws IOException, InterruptedException {
        boolean publishing = run.exists(run.output.dataset(Dataset.SETTINGS, run.id));
        if (publishing && step.compareTo(Step.PUBLISH) < 0) {
            progress.note(
                    "Run " + run.id + " is past " + step + ": its publishing has begun, so its results are final.");
            return;
        }
        if (!publishing && run.config.spec.getFormatVersion() != AvroFiles.VERSION) {
            throw new WrongSettingException(
                    "Run " + run.id + " was started by another release. Start again from `step prepare`.");
        }
        progress.started(step.toString());
        if (step == Step.PUBLISH) {
            require(Step.CHECK, publishing || run.exists(run.doneMark(Step.CHECK)));
            new Publisher(run.output, AtomicReplace.on(run.output.root, run.conf))
                    .publish(run.id, run::staged, run.buffers());
            new Refusals(run.output).clearUpTo(run.id.asOf());
        } else if (step == Step.CLEAN) {
            require(Step.PUBLISH, publishing && !run.exists(run.buffers()));
            try {
                run.output.delete(run.output.scratch(run.id));
                new Cleaner(run.output).removeLeftovers();
            } catch (IOException failure) {
                progress.note("The result is published, but cleaning up failed: " + failure.getMessage());
            }
        } else {
            NavigableSet<Step> steps = new TreeSet<>(EnumSet.allOf(Step.class));
            require(steps.lower(step), step == Step.PLAN || run.exists(run.doneMark(steps.lower(step))));
            // What later steps made from an earlier attempt at this one is now out of date.
            for (Step stale : steps.tailSet(step, true).descendingSet()) {
                run.output.delete(run.doneMark(stale));
                run.output.delete(run.folder(stale));
            }
            compute(step);
            run.output.fileSystem.create(run.doneMark(step)).close();
        }
        progress.finished();
    }

    void compute(Step step) throws IOException, InterruptedException {
        switch (step) {
            case PLAN:
                plan(run.config.rules.periods.window);
                break;
            case ORDERS:
                new OrdersStep(run, jobs, progress).perform();
                break;
            case DURATIONS:
                durations();
                break;
            case ELIGIBILITY:
                Path totals = run.staged(Dataset.TOTALS);
                int reducers = jobs.reducersFor(totals);
                jobs.runOn(totals, EligibilityJob.create(run.conf, run.spec(), totals, reducers, run.jobOutput(step)));
                break;
            case BUFFERS:
                Path pools = new Path(run.jobOutput(Step.ELIGIBILITY), EligibilityJob.POOLS);
                jobs.runOn(pools, BuffersJob.create(run.conf, run.spec(), pools, run.jobOutput(step)));
                run.output.makeFolder(run.staged(Dataset.FALLBACKS));
                break;
            default:
                new CheckStep(run).perform();
        }
    }

    /** Lists the input, which no later step does again, and stores it with a first guess at the order of its dates. */
    void plan(Window days) throws IOException, InterruptedException {
        List<PlannedTable> tables = new ArrayList<>();
        for (TableDescription description : TableDescription.of(run.config.settings)) {
            InputFiles files = new InputFiles(description, days, run.conf);
            files.requireOutside(run.output.root);
            PlannedTable table = files.plan();
            new Sampler(description, table, run.config, days, run.conf).guessDateOrder(ROWS_SAMPLED);
            tables.add(table);
            if (table.getSkippedPartitions() > 0) {
                progress.note("Of the " + description.table + ", " + Words.number(table.getSkippedPartitions())
                        + " partitions or Iceberg files are skipped, and not counted.");
            }
        }
        AvroFiles.write(run.scanPlan(), new ScanPlan(days.firstDay, days.lastDay, tables), run.conf);
    }

    /** Plans the salts from the orders job's counts, runs the job, and checks the input. Returns the summary so far. */
    Summary durations() throws IOException, InterruptedException {
        Settings settings = run.config.settings;
        int reducers = settings.find(RunSettings.REDUCERS).orElse(jobs.reducersFor(latestRows()));
        SkewPlanner planner = new SkewPlanner(reducers, OrdersJob.flightCounts(run.jobOutput(Step.ORDERS), run.conf));
        AvroFiles.write(
                run.skewPlan(), settings.get(RunSettings.NO_SALTING) ? planner.unsalted() : planner.salted(), run.conf);
        Counters counters = runDurations(run.spec(), run.jobOutput(Step.DURATIONS), UnaryOperator.identity());

        RunStats stats = run.stats(Step.ORDERS);
        stats.addDurationsToSummary(outcome -> RowCounters.total(counters, Table.ORDERS, outcome));
        new InputChecks(stats, new CheckResults(run.config.settings, stats.summary)).apply();
        AvroFiles.write(run.draftSummary(Step.DURATIONS), stats.summary, run.conf);
        return stats.summary;
    }

    /** A backtest runs the job several times over the same orders and salts, under other settings. */
    Counters runDurations(Path spec, Path output, UnaryOperator<Job> variant) throws IOException, InterruptedException {
        Window scanned = ScanPlans.window(AvroFiles.first(run.scanPlan(), ScanPlan.class, run.conf));
        Job job = DurationsJob.create(run.conf, spec, scanned, latestRows(), run.skewPlan(), output);
        return jobs.runOn(latestRows(), variant.apply(job));
    }

    private Path latestRows() {
        return new Path(run.jobOutput(Step.ORDERS), OrdersJob.LATEST);
    }

    private void require(Step step, boolean isDone) {
        if (!isDone) {
            throw new WrongSettingException(
                    "Run " + run.id + " has not passed the step " + step + ". Run that step first.");
        }
    }
}
