package pickupbuffer.pipeline;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.BasisCounts;
import pickupbuffer.avro.FileFault;
import pickupbuffer.avro.LateKey;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.orders.OrdersJob;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.pipeline.checks.CheckResults;
import pickupbuffer.pipeline.checks.InputChecks;
import pickupbuffer.pipeline.checks.Outcomes;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.pipeline.platform.Progress;

/** Runs the orders job and starts the summary. The job runs at most once more for each of the plan's three guesses. */
final class OrdersStep {
    private static final int VALUES_SHOWN = 10;

    private final Run run;
    private final JobRunner jobs;
    private final Progress progress;
    private Map<Table, ScanStats> scans;
    private List<FileFault> faults;
    private Counters counters;

    OrdersStep(Run run, JobRunner jobs, Progress progress) {
        this.run = run;
        this.jobs = jobs;
        this.progress = progress;
    }

    void perform() throws IOException, InterruptedException {
        ScanPlan plan = AvroFiles.first(run.scanPlan(), ScanPlan.class, run.conf);
        runJob(plan, true);
        if (!faults.isEmpty()) {
            stopSplittingFaultyFiles(plan);
            runJob(plan, false);
        }
        if (addLateKeys(plan)) {
            runJob(plan, false);
        }
        if (correctDateOrder(plan)) {
            runJob(plan, false);
        }
        scans.values().forEach(ScanStats::requireAllColumns);
        // A side output with no record has no folder.
        run.output.makeFolder(run.staged(Dataset.REJECTS));
        run.output.makeFolder(new Path(run.jobOutput(Step.ORDERS), OrdersJob.COUNTS));
        Summary summary = summarize();
        long severalRides =
                counters.findCounter(OrdersJob.Counter.IDS_OF_SEVERAL_RIDES).getValue();
        long ids =
                counters.findCounter(OrdersJob.Counter.IDS_WITH_A_COMPLETED_ROW).getValue();
        InputChecks.checkIds(severalRides, ids, new CheckResults(run.config.settings, summary));
        AvroFiles.write(run.draftSummary(Step.ORDERS), summary, run.conf);
    }

    private void runJob(ScanPlan plan, boolean splitsMayFail) throws IOException, InterruptedException {
        Path output = run.jobOutput(Step.ORDERS);
        run.output.delete(output);
        long textBytes = ScanPlans.textBytes(plan);
        Job job = OrdersJob.create(run.conf, run.spec(), plan, jobs.reducersFor(textBytes), output);
        long bytes = plan.getTables().stream().mapToLong(ScanPlans::bytes).sum();
        counters = jobs.run(job, bytes, textBytes);
        scans = OrdersJob.scanStats(output, run.conf);
        faults = scans.values().stream().flatMap(scan -> scan.faults.stream()).collect(toList());
        for (FileFault fault : faults) {
            if (fault.getCertain() || !splitsMayFail) {
                throw new UnusableInputException(fault.getMessage());
            }
        }
    }

    private void stopSplittingFaultyFiles(ScanPlan plan) throws IOException {
        Set<String> faulty = faults.stream().map(FileFault::getFile).collect(toSet());
        for (PlannedFile file : ScanPlans.files(plan)) {
            if (faulty.contains(file.getPath())) {
                ScanPlans.requireUnchanged(file, run.conf);
                file.setSplittable(false);
                progress.note("A split of " + Locations.display(ScanPlans.path(file))
                        + " could not be read alone. Reading it again in one piece.");
            }
        }
    }

    /** Every row of a JSON file must be read with all of the file's columns. Returns whether the plan changed. */
    private boolean addLateKeys(ScanPlan plan) {
        Map<String, List<String>> late = scans.values().stream()
                .flatMap(scan -> scan.lateKeys.stream())
                .collect(groupingBy(LateKey::getFile, mapping(LateKey::getKey, toList())));
        ScanPlans.files(plan).forEach(file -> file.setLateKeys(late.getOrDefault(file.getPath(), new ArrayList<>())));
        if (!late.isEmpty()) {
            progress.note("A JSON file has a column that its first lines lack. Reading again.");
        }
        return !late.isEmpty();
    }

    /** Returns whether the plan changed. */
    private boolean correctDateOrder(ScanPlan plan) {
        boolean changed = false;
        for (PlannedTable table : plan.getTables()) {
            TableDescription description = new TableDescription(Table.valueOf(table.getTable()), run.config.settings);
            DateOrderClues clues = scans.get(description.table).clues;
            clues.doubt(description).ifPresent(doubt -> {
                throw new UnusableInputException(doubt);
            });
            if (table.getDayFirst() != (clues.likeliest(description) == DateOrder.DAY_FIRST)) {
                table.setDayFirst(!table.getDayFirst());
                progress.note("The sample missed the order of day and month in the " + description.table
                        + ". Reading again.");
                changed = true;
            }
        }
        return changed;
    }

    private Summary summarize() {
        ScanStats orders = scans.get(Table.ORDERS);
        Function<Table, RowCounts> rows =
                table -> Outcomes.count(outcome -> RowCounters.total(counters, table, outcome));
        return Summary.newBuilder()
                .setRunId(run.id.toString())
                .setAsOf(run.id.asOf().toString())
                .setStartedAt(run.config.spec.getStartedAt())
                .setSettings(run.config.settings.given)
                .setOrderRows(rows.apply(Table.ORDERS))
                .setFlightRows(TableDescription.isJoined(run.config.settings) ? rows.apply(Table.FLIGHTS) : null)
                .setFlights(new BasisCounts())
                .setRejectReasons(scans.values().stream()
                        .flatMap(scan -> scan.rejectReasons().stream())
                        .collect(toList()))
                .setNoFlightValues(orders.noFlightValues.commonest(VALUES_SHOWN))
                .setFirstDate(orders.days().map(days -> days.first().toString()).orElse(null))
                .setLastDate(orders.days().map(days -> days.last().toString()).orElse(null))
                .build();
    }
}
