package pickupbuffer.jobs;

import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import pickupbuffer.input.table.Table;
import pickupbuffer.rules.Outcome;
import pickupbuffer.summary.OutcomeCounts;

/** Rows by table and outcome. They are counted in an array, and handed to Hadoop's counters when a task ends. */
@SuppressWarnings("EnumOrdinal") // An array by ordinal is the quickest map, and this is on the path of every row.
public final class RowCounters {
    private final long[][] counts = new long[Table.values().length][Outcome.values().length];

    /** What all of a job's tasks counted in one table. */
    public static OutcomeCounts totals(Counters job, Table table) {
        return new OutcomeCounts(
                outcome -> job.findCounter(group(table), outcome.name()).getValue());
    }

    private static String group(Table table) {
        return "pickup-buffer " + table;
    }

    public void add(Table table, Outcome outcome, long rows) {
        counts[table.ordinal()][outcome.ordinal()] += rows;
    }

    public void report(TaskAttemptContext context) {
        for (Table table : Table.values()) {
            for (Outcome outcome : Outcome.values()) {
                context.getCounter(group(table), outcome.name()).increment(counts[table.ordinal()][outcome.ordinal()]);
            }
        }
    }
}
