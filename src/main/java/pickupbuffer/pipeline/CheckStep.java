package pickupbuffer.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.common.Lists;
import pickupbuffer.jobs.buffers.MisrecordedArrivals;
import pickupbuffer.jobs.durations.SkewPlan;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.RunFiles;
import pickupbuffer.pipeline.checks.BufferCounts;
import pickupbuffer.pipeline.checks.Checks;
import pickupbuffer.pipeline.checks.InputStats;
import pickupbuffer.pipeline.checks.ResultStats;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.summary.BusyFlight;
import pickupbuffer.summary.DatasetSize;
import pickupbuffer.summary.ResultSummary;
import pickupbuffer.summary.RunSummary;

/**
 * Applies every check, and refuses the run or completes its summary.
 *
 * <p>Reads the first two jobs' statistics, the buffers, the serving table and the previous date. Writes the summary.
 */
final class CheckStep extends ScratchStep {
    private static final int BUSIEST_SHOWN = 10;

    CheckStep(Run run) {
        super(run, StepName.CHECK);
    }

    @Override
    void compute() throws IOException {
        InputStats input = RunStatistics.read(run);
        BufferCounts buffers = BufferCounts.of(RunFiles.buffers(run.buffers(), run.conf));
        DateComparison comparison = DateComparison.withPreviousDate(run);
        MisrecordedArrivals arrivals = MisrecordedArrivals.read(run.jobOutput(StepName.BUFFERS), run.conf);
        ResultStats result =
                new ResultStats(buffers, arrivals, comparison.previous, comparison.fault, run.output.latest());

        ResultSummary resultSummary =
                new ResultSummary(buffers.flightsByBasis(), busiestFlights(buffers), comparison.changes);
        RunSummary summary =
                RunStatistics.summary(run.config, input, resultSummary, Checks.onInputAndResult(input, result));
        RefusedException.throwIfRefused(summary);
        RunFiles.writeSummary(run.summaryFile(), summary.withDatasets(measureDatasets()), run.conf);
    }

    private List<BusyFlight> busiestFlights(BufferCounts buffers) throws IOException {
        SkewPlan plan = new SkewPlan(AvroFiles.first(run.skewPlan(), StoredPlan.class, run.conf), 0);
        return Lists.map(
                buffers.busiestArrivals(BUSIEST_SHOWN),
                arrivalKey -> new BusyFlight(
                        ArrivalKey.flightNumberText(arrivalKey),
                        ArrivalKey.destinationText(arrivalKey),
                        buffers.ordersOf(arrivalKey),
                        plan.groupOf(arrivalKey).salts));
    }

    private List<DatasetSize> measureDatasets() throws IOException {
        List<DatasetSize> sizes = new ArrayList<>();
        sizes.add(run.output.measure(PublishedDate.BUFFERS, run.buffers()));
        for (Dataset dataset : EnumSet.complementOf(EnumSet.of(Dataset.SUMMARIES))) {
            sizes.add(run.output.measure(dataset.folderName(), run.staged(dataset)));
        }
        return sizes;
    }
}
