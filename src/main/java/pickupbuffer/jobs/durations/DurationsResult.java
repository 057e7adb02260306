package pickupbuffer.jobs.durations;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.DestinationSummary;
import pickupbuffer.avro.ReducerReport;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.input.ScanNotes;
import pickupbuffer.input.table.Table;
import pickupbuffer.records.Outcomes;
import pickupbuffer.rules.Times;
import pickupbuffer.storage.AvroFiles;

/** What a finished durations job reports: its counters, and its tasks' notes added up. */
public final class DurationsResult {
    private final Counters counters;
    private final Map<Table, ScanNotes> notes = new EnumMap<>(Table.class);
    private final List<ReducerReport> reducers;

    public DurationsResult(Job job, Path output) throws IOException {
        Configuration conf = job.getConfiguration();
        counters = job.getCounters();
        for (Table table : Table.values()) {
            notes.put(table, new ScanNotes(table));
        }
        for (ScanReport report :
                AvroFiles.readAll(new Path(output, DurationsJob.SCAN_REPORTS), ScanReport.class, conf)) {
            notes.get(Table.valueOf(report.getInput().toUpperCase(Locale.ROOT))).add(report);
        }
        reducers = AvroFiles.readAll(new Path(output, DurationsJob.REDUCER_REPORTS), ReducerReport.class, conf);
        reducers.sort(Comparator.comparingInt(ReducerReport::getReducer));
    }

    public RowCounts rows(Table table) {
        return Outcomes.count(outcome -> RowCounters.total(counters, table, outcome));
    }

    public ScanNotes notes(Table table) {
        return notes.get(table);
    }

    public List<Long> reducerRows() {
        return reducers.stream().map(ReducerReport::getOrderRows).collect(toList());
    }

    public List<Long> reducerMillis() {
        return reducers.stream().map(ReducerReport::getMillis).collect(toList());
    }

    /** {@link Times#NONE} if no order was used. */
    public long newestUsedDay() {
        return reducers.stream()
                .mapToLong(ReducerReport::getNewestUsedDay)
                .max()
                .orElse(Times.NONE);
    }

    public List<DestinationSummary> destinations() {
        Destinations all = new Destinations();
        reducers.forEach(report -> report.getDestinations().forEach(all::add));
        return all.summaries();
    }
}
