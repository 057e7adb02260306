package pickupbuffer.pipeline;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.BasisCounts;
import pickupbuffer.avro.FileFault;
import pickupbuffer.avro.ReadingPlan;
import pickupbuffer.avro.RejectReason;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.avro.Summary;
import pickupbuffer.input.ScanNotes;
import pickupbuffer.input.files.InputFiles;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.jobs.durations.DurationsJob;
import pickupbuffer.jobs.durations.DurationsResult;
import pickupbuffer.problem.UnusableInputException;
import pickupbuffer.rules.Times;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.Locations;
import pickupbuffer.store.Evidence;

/** Runs the durations job, again if a guess about the input proves wrong, and checks what it found. */
final class DurationsStep {
    private static final int VALUES_SHOWN = 10;

    private final Run run;
    private final JobRunner jobs;
    private final Progress progress;
    private final List<TableOptions> tables;

    DurationsStep(Run run, JobRunner jobs, Progress progress) {
        this.run = run;
        this.jobs = jobs;
        this.progress = progress;
        tables = TableOptions.of(run.settings);
    }

    void perform() throws IOException, InterruptedException {
        ReadingPlan plan = AvroFiles.first(run.files.readingPlan(Step.SAMPLE), ReadingPlan.class, run.conf);
        DurationsResult result = runJob(plan);
        while (readFaultyFilesWhole(plan, result) || settleDateOrder(plan, result)) {
            result = runJob(plan);
        }
        run.output.makeFolder(run.files.staged(Evidence.REJECTS));
        Summary draft = summarize(result);
        AvroFiles.write(run.files.draftSummary(), draft, run.conf);
        new Checks(run).requireSoundInput(draft);
    }

    private DurationsResult runJob(ReadingPlan plan) throws IOException, InterruptedException {
        RunFiles files = run.files;
        Path output = files.jobOutput(Step.DURATIONS);
        run.output.delete(output);
        AvroFiles.write(files.readingPlan(Step.DURATIONS), plan, run.conf);
        long bytes = 0;
        long textBytes = 0;
        for (TableOptions table : tables) {
            InputFiles input = new InputFiles(table, run.rules.periods.window(), run.conf);
            bytes += input.bytes();
            textBytes += input.textBytes();
        }
        Job job = DurationsJob.create(
                run.conf, files.spec(), files.airports(), files.skewPlan(), files.readingPlan(Step.DURATIONS), output);
        jobs.run(job, bytes, textBytes);
        return new DurationsResult(job, output);
    }

    /** A fault in a split may be only a bad cut. A fault in a whole file is the file's. */
    private boolean readFaultyFilesWhole(ReadingPlan plan, DurationsResult result) {
        Set<String> faulty = new TreeSet<>();
        for (TableOptions table : tables) {
            for (FileFault fault : result.notes(table.table).report().getFaults()) {
                if (fault.getWholeFile() || plan.getUnsplitFiles().contains(fault.getFile())) {
                    throw new UnusableInputException(fault.getMessage());
                }
                faulty.add(fault.getFile());
            }
        }
        faulty.forEach(file -> progress.note("A split of " + Locations.display(new Path(file))
                + " could not be read alone. Reading it again in one piece."));
        return plan.getUnsplitFiles().addAll(faulty);
    }

    private boolean settleDateOrder(ReadingPlan plan, DurationsResult result) {
        boolean changed = false;
        for (TableOptions table : tables) {
            DateOrderClues clues = result.notes(table.table).clues();
            clues.doubt(table).ifPresent(doubt -> {
                throw new UnusableInputException(doubt);
            });
            String name = table.table.name();
            boolean dayFirst = clues.likeliest(table) == DateOrder.DAY_FIRST;
            if (dayFirst != plan.getDayFirst().contains(name)) {
                changed = dayFirst
                        ? plan.getDayFirst().add(name)
                        : plan.getDayFirst().remove(name);
                progress.note(
                        "The sample missed the order of day and month in the " + table.table + ". Reading again.");
            }
        }
        return changed;
    }

    private Summary summarize(DurationsResult result) {
        ScanReport orders = result.notes(Table.ORDERS).report();
        List<RejectReason> reasons = new ArrayList<>(orders.getRejectReasons());
        reasons.addAll(result.notes(Table.FLIGHTS).report().getRejectReasons());
        boolean dated = orders.getFirstDay() <= orders.getLastDay();
        return Summary.newBuilder()
                .setRunId(run.id.toString())
                .setAsOf(run.id.asOf().toString())
                .setStartedAt(run.spec.getStartedAt())
                .setSettings(run.spec.getSettings())
                .setOrderRows(result.rows(Table.ORDERS))
                .setFlightRows(tables.get(0).joined ? result.rows(Table.FLIGHTS) : null)
                .setFlights(new BasisCounts())
                .setReducerRows(result.reducerRows())
                .setReducerMillis(result.reducerMillis())
                .setHottestFlights(Collections.emptyList())
                .setRejectReasons(reasons)
                .setNoFlightValues(
                        orders.getNoFlightValues().stream().limit(VALUES_SHOWN).collect(toList()))
                .setDestinations(result.destinations())
                .setFirstDate(dated ? date(orders.getFirstDay()) : null)
                .setLastDate(dated ? date(orders.getLastDay()) : null)
                .setNewestUsedDate(result.newestUsedDay() == Times.NONE ? null : date(result.newestUsedDay()))
                .setWarnings(
                        ScanNotes.warnings(orders, result.rows(Table.ORDERS).getSuperseded() > 0))
                .build();
    }

    private static String date(long day) {
        return LocalDate.ofEpochDay(day).toString();
    }
}
