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
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.FileFault;
import pickupbuffer.avro.LateKey;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.jobs.orders.OrdersJob;
import pickupbuffer.jobs.orders.ScanReports;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.pipeline.platform.Progress;
import pickupbuffer.pipeline.platform.Work;

/**
 * Runs the orders job, and runs it once more for each of the plan's three guesses that was wrong.
 *
 * <p>Reads the scan plan and the input. Writes the latest row of each id, the rejects, and the count of each flight.
 */
final class OrdersStep extends ScratchStep {
    private final JobRunner jobs;
    private final Progress progress;

    // What the job found the last time that it ran.
    private Map<Table, ScanStats> scans;
    private List<FileFault> faults;
    private Counters counters;

    OrdersStep(Run run, JobRunner jobs, Progress progress) {
        super(run, StepName.ORDERS);
        this.jobs = jobs;
        this.progress = progress;
    }

    @Override
    void compute() throws IOException, InterruptedException {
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
        run.output.makeFolder(new Path(run.jobOutput(StepName.ORDERS), OrdersJob.COUNTS));
        RunStatistics.storeCounters(run, StepName.ORDERS, counters);
    }

    private void runJob(ScanPlan plan, boolean splitsMayFail) throws IOException, InterruptedException {
        Path output = run.jobOutput(StepName.ORDERS);
        run.output.delete(output);
        long bytes = plan.getTables().stream().mapToLong(ScanPlans::bytes).sum();
        Work work = Work.onFiles(bytes, ScanPlans.textBytes(plan));
        Job job = OrdersJob.create(run.conf, run.configFile(), plan, jobs.reducersFor(work), output);
        counters = jobs.run(job, work, run.scratch());
        scans = ScanReports.read(output, run.conf);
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
}
