package pickupbuffer.pipeline;

import java.io.Closeable;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.DayOrders;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.jobs.durations.DurationsJob;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.Records;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.pipeline.platform.Progress;
import pickupbuffer.pipeline.platform.TemporaryFolder;
import pickupbuffer.rules.Window;

/** The one scan behind a backtest, and the durations job over each of its windows. It publishes nothing. */
public final class BacktestScan implements Closeable {
    private static final String LATER_DAYS = "later";

    private final TemporaryFolder folder;
    private final Configuration conf;
    private final Progress progress;
    private Run run;

    public BacktestScan(Configuration conf, Progress progress) throws IOException {
        this.conf = conf;
        this.progress = progress;
        folder = new TemporaryFolder(JobRunner.of(conf, progress));
    }

    /** Makes totals for each as-of date, the first of which is the configuration's, and reads the scored days. */
    public void scan(RunConfig config, List<LocalDate> dates, Window scored) throws IOException, InterruptedException {
        run = Run.store(config, new OutputFolder(folder.path, conf));
        Pipeline pipeline = new Pipeline(run, progress);
        progress.started(Step.ORDERS.toString());
        pipeline.plan(new Window(config.rules.periods.window.firstDay, scored.lastDay));
        pipeline.compute(Step.ORDERS);
        progress.finished();
        progress.started(Step.DURATIONS.toString());
        Summary summary = pipeline.durations();
        for (LocalDate date : dates.subList(1, dates.size())) {
            Path spec = new Path(folder.path, date + "-settings.avro");
            List<GivenSetting> settings = config.settings.with(RuleSettings.AS_OF, date.toString()).given;
            AvroFiles.write(
                    spec, RunSpec.newBuilder(config.spec).setSettings(settings).build(), conf);
            pipeline.runDurations(spec, output(date), UnaryOperator.identity());
        }
        pipeline.runDurations(run.spec(), new Path(folder.path, LATER_DAYS), DurationsJob::forLaterDays);
        progress.finished();
        summary.getWarnings().forEach(progress::note);
    }

    public Records<MonthTotal> totalsBefore(LocalDate date) {
        return action -> AvroFiles.forEach(new Path(output(date), DurationsJob.TOTALS), MonthTotal.class, conf, action);
    }

    /** The used orders from the first as-of date on. */
    public void forEachLaterDay(Consumer<DayOrders> action) throws IOException {
        AvroFiles.forEach(new Path(folder.path, LATER_DAYS + "/" + DurationsJob.DAYS), DayOrders.class, conf, action);
    }

    @Override
    public void close() {
        folder.close();
    }

    private Path output(LocalDate date) {
        return date.equals(run.id.asOf()) ? run.jobOutput(Step.DURATIONS) : new Path(folder.path, date.toString());
    }
}
