package pickupbuffer.jobs.orders;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.Example;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.common.Lists;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.table.Table;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.records.RowRecords;
import pickupbuffer.rules.Times;

/** Carries each map task's {@link ScanStats} to the driver in a side file, since Hadoop allows only 120 counters. */
public final class ScanReports {
    private static final int VALUES_REPORTED = 100;

    private ScanReports() {}

    /** What all the map tasks saw in each table. */
    public static Map<Table, ScanStats> read(Path jobOutput, Configuration conf) throws IOException {
        Map<Table, ScanStats> stats = new EnumMap<>(Table.class);
        for (Table table : Table.values()) {
            stats.put(table, new ScanStats());
        }
        AvroFiles.forEach(
                new Path(jobOutput, OrdersJob.SCAN_REPORTS),
                ScanReport.class,
                conf,
                report -> addTo(stats.get(Table.valueOf(report.getTable())), report));
        return stats;
    }

    static ScanReport toRecord(Table table, ScanStats stats) {
        ScanReport record = new ScanReport();
        record.setTable(table.name());
        record.setExamples(Lists.map(stats.examples.entrySet(), seen -> new Example(seen.getKey(), seen.getValue())));
        record.setFaults(stats.faults);
        record.setLateKeys(new ArrayList<>(stats.lateKeys));
        record.setRejectReasons(Lists.map(stats.rejects(), RowRecords::toRecord));
        record.setNoFlightValues(Lists.map(stats.noFlightValues.commonest(VALUES_REPORTED), RowRecords::toRecord));
        record.setFirstDay(stats.days().map(days -> days.firstEpochDay).orElse(Times.NONE));
        record.setLastDay(stats.days().map(days -> days.lastEpochDay).orElse(Times.NONE));
        record.setInstantsOverReadings(stats.instantsOverReadings);
        record.setDeletedRows(stats.deletedRows);
        record.setDeletedRowsWithoutId(stats.deletedRowsWithoutId);
        return record;
    }

    private static void addTo(ScanStats stats, ScanReport record) {
        record.getExamples().forEach(example -> stats.examples.putIfAbsent(example.getKind(), example.getText()));
        stats.faults.addAll(record.getFaults());
        stats.lateKeys.addAll(record.getLateKeys());
        record.getRejectReasons().forEach(reason -> stats.addRejects(RowRecords.toRejectGroup(reason)));
        record.getNoFlightValues().forEach(seen -> stats.noFlightValues.add(seen.getValue(), seen.getCount()));
        stats.addDay(record.getFirstDay());
        stats.addDay(record.getLastDay());
        stats.instantsOverReadings += record.getInstantsOverReadings();
        stats.deletedRows += record.getDeletedRows();
        stats.deletedRowsWithoutId += record.getDeletedRowsWithoutId();
    }
}
