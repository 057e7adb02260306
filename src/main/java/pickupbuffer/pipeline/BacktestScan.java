package pickupbuffer.pipeline;

import java.io.Closeable;
import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.config.RunConfig;
import pickupbuffer.jobs.durations.DurationsJob;
import pickupbuffer.jobs.durations.LaterOrders;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.Records;
import pickupbuffer.output.RunFiles;
import pickupbuffer.output.TotalsByRoute;
import pickupbuffer.pipeline.checks.Checks;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.pipeline.platform.Progress;
import pickupbuffer.pipeline.platform.TemporaryFolder;
import pickupbuffer.rules.Window;

/** The first three steps of a run, in a temporary folder, and the durations job again for each date of a backtest. */
public final class BacktestScan implements Closeable {
    private final Configuration conf;
    private final Progress progress;
    private final JobRunner jobs;
    private final TemporaryFolder folder;

    /** The output of the durations job for each as-of date. */
    private final Map<LocalDate, Path> outputs = new HashMap<>();

    public BacktestScan(Configuration conf, Progress progress) throws IOException {
        this.conf = conf;
        this.progress = progress;
        jobs = JobRunner.of(conf, progress);
        folder = new TemporaryFolder(jobs);
    }

    /** Makes totals for each as-of date, the first of which is the configuration's, and reads the scored days. */
    public void scan(RunConfig config, List<LocalDate> dates, Window scored) throws IOException, InterruptedException {
        Run run = Run.store(config, new OutputFolder(folder.path, conf));
        progress.started(StepName.ORDERS.toString());
        new PlanStep(run, Window.of(config.rules.periods.window.first(), scored.last()), progress).perform();
        new OrdersStep(run, jobs, progress).perform();
        progress.finished();

        progress.started(StepName.DURATIONS.toString());
        DurationsStep durations = new DurationsStep(run, jobs);
        durations.perform();
        outputs.put(dates.get(0), run.jobOutput(StepName.DURATIONS));
        for (LocalDate date : dates.subList(1, dates.size())) {
            Path configFile = new Path(folder.path, date + "-settings.avro");
            RunFiles.writeConfig(configFile, config.asOf(date), conf);
            outputs.put(date, new Path(folder.path, date.toString()));
            durations.runJob(durations.createJob(configFile, outputs.get(date)));
        }
        durations.runJob(DurationsJob.forLaterDays(durations.createJob(run.configFile(), laterDays())));
        progress.finished();
        Checks.onInput(RunStatistics.read(run)).warnings.forEach(progress::note);
    }

    public TotalsByRoute totalsBefore(LocalDate date) throws IOException {
        return TotalsByRoute.read(new Path(outputs.get(date), DurationsJob.TOTALS), route -> true, conf);
    }

    /** The used orders from the first as-of date on. */
    public Records<LaterOrders> laterOrders() {
        return LaterOrders.in(laterDays(), conf);
    }

    @Override
    public void close() {
        folder.close();
    }

    private Path laterDays() {
        return new Path(folder.path, "later");
    }
}
