package pickupbuffer.pipeline;

import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.mapreduce.Counters;
import pickupbuffer.avro.JobCounts;
import pickupbuffer.common.text.Words;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.plan.TableName;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.durations.ReducerReports;
import pickupbuffer.jobs.orders.OrdersJob;
import pickupbuffer.jobs.orders.ScanReports;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.records.RowRecords;
import pickupbuffer.pipeline.checks.IdCounts;
import pickupbuffer.pipeline.checks.InputStats;
import pickupbuffer.summary.Findings;
import pickupbuffer.summary.OutcomeCounts;
import pickupbuffer.summary.ResultSummary;
import pickupbuffer.summary.RunSummary;

/** Gathers what the orders job and the durations job left in a run's scratch, for its checks and its summary. */
final class RunStatistics {
    private RunStatistics() {}

    /** Counters do not outlive a step's process, so each of the two steps stores those of its job. */
    static void storeCounters(Run run, StepName step, Counters counters) throws IOException {
        JobCounts record = new JobCounts();
        record.setOrderRows(RowRecords.toRecord(RowCounters.totals(counters, Table.ORDERS)));
        record.setFlightRows(RowRecords.toRecord(RowCounters.totals(counters, Table.FLIGHTS)));
        record.setIdsWithACompletedRow(
                counters.findCounter(OrdersJob.Counter.IDS_WITH_A_COMPLETED_ROW).getValue());
        record.setIdsOfSeveralRides(
                counters.findCounter(OrdersJob.Counter.IDS_OF_SEVERAL_RIDES).getValue());
        AvroFiles.write(run.jobCounts(step), record, run.conf);
    }

    static InputStats read(Run run) throws IOException {
        JobCounts orders = AvroFiles.first(run.jobCounts(StepName.ORDERS), JobCounts.class, run.conf);
        JobCounts durations = AvroFiles.first(run.jobCounts(StepName.DURATIONS), JobCounts.class, run.conf);

        // An order's outcome is decided in one job or the other, and a landing's always in the first.
        Map<Table, OutcomeCounts> rows = new EnumMap<>(Table.class);
        rows.put(
                Table.ORDERS,
                RowRecords.toCounts(orders.getOrderRows()).plus(RowRecords.toCounts(durations.getOrderRows())));
        if (TableDescription.isJoined(run.config.settings)) {
            rows.put(Table.FLIGHTS, RowRecords.toCounts(orders.getFlightRows()));
        }
        rows.forEach((table, counts) -> requireRows(table, counts, run.config));

        IdCounts ids = new IdCounts(orders.getIdsWithACompletedRow(), orders.getIdsOfSeveralRides());
        Map<Table, ScanStats> scans = ScanReports.read(run.jobOutput(StepName.ORDERS), run.conf);

        return new InputStats(
                run.config,
                rows,
                ids,
                scans,
                ReducerReports.read(run.jobOutput(StepName.DURATIONS), run.config.rules, run.conf));
    }

    static RunSummary summary(RunConfig config, InputStats input, ResultSummary result, Findings findings) {
        return new RunSummary(
                Optional.of(config.runId),
                config.runId.asOf(),
                config.startedAt,
                config.settings.given,
                input.summary,
                input.durations.reducerLoad(),
                result,
                findings,
                Collections.emptyList());
    }

    private static void requireRows(Table table, OutcomeCounts rows, RunConfig config) {
        if (rows.read() == 0) {
            String paths = Words.list(
                    config.settings.all(InputOptions.of(table).paths).stream().map(TableName::display));
            throw RefusedException.ofUnusableInput(
                    config, "The input is empty: " + paths + " has no rows. Check the export that writes it.");
        }
    }
}
