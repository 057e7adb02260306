package pickupbuffer.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.HeldOutOrders;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.Summary;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.SharedFiles;
import pickupbuffer.store.Evidence;
import pickupbuffer.store.OutputFolder;

/** The one scan behind a backtest: the sample and the durations job, in a temporary folder. It publishes nothing. */
public final class BacktestScan {
    private BacktestScan() {}

    /** Hands over the totals from before the as-of date, and gives the used orders of the days from it on. */
    public static List<HeldOutOrders> read(
            Request request, int days, Configuration conf, Progress progress, Consumer<MonthTotal> totals)
            throws IOException, InterruptedException {
        OutputFolder temporary = new OutputFolder(temporaryFolder(conf), conf);
        try {
            Run run = request.store(temporary, days);
            Pipeline pipeline = new Pipeline(run, progress);
            pipeline.perform(Step.SAMPLE);
            pipeline.perform(Step.DURATIONS);
            AvroFiles.first(run.files.draftSummary(), Summary.class, conf)
                    .getWarnings()
                    .forEach(progress::note);
            AvroFiles.forEach(run.files.staged(Evidence.TOTALS), MonthTotal.class, conf, totals);
            return run.exists(run.files.heldOut())
                    ? AvroFiles.readAll(run.files.heldOut(), HeldOutOrders.class, conf)
                    : Collections.emptyList();
        } finally {
            temporary.delete(temporary.root);
        }
    }

    private static Path temporaryFolder(Configuration conf) throws IOException {
        return SharedFiles.runsLocally(conf)
                ? new Path(Files.createTempDirectory("pickup-buffer-").toUri())
                : new Path(FileSystem.get(conf).getHomeDirectory(), ".pickup-buffer-backtest-" + UUID.randomUUID());
    }
}
