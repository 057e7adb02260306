package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.RejectReason;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Outcome;

/** Counts of rows and rejects, as a summary stores them and as messages describe them. */
public final class Outcomes {
    private Outcomes() {}

    public static RowCounts count(ToLongFunction<Outcome> rows) {
        RowCounts counts = new RowCounts();
        for (Outcome outcome : Outcome.values()) {
            counts.put(outcome.toString(), rows.applyAsLong(outcome));
        }
        counts.setRead(Stream.of(Outcome.values()).mapToLong(rows).sum());
        return counts;
    }

    public static long of(RowCounts counts, Outcome outcome) {
        return (Long) counts.get(outcome.toString());
    }

    /** The rows that count as orders: those that are used, and the outliers. */
    public static long orders(RowCounts counts) {
        return counts.getUsed() + counts.getTooShort() + counts.getTooLong();
    }

    public static double busiestOverMean(List<Long> reducerRows) {
        LongSummaryStatistics rows =
                reducerRows.stream().mapToLong(Long::longValue).summaryStatistics();
        return (double) rows.getMax() / rows.getAverage();
    }

    /** For example, {@code 1 too_long, 7 used}. */
    public static String describe(RowCounts counts) {
        Stream<Outcome> seen = Stream.of(Outcome.values()).filter(outcome -> of(counts, outcome) > 0);
        return seen.map(outcome -> Words.number(of(counts, outcome)) + " " + outcome)
                .collect(joining(", "));
    }

    /** For example, {@code 3 rows, status: unknown status. For example 'paid' in orders.csv, line 4}. */
    public static String describe(RejectReason reason) {
        Reject example = reason.getExample();
        return Words.count(reason.getCount(), "row") + ", "
                + (example.getColumnName() == null ? "" : example.getColumnName() + ": ") + example.getReason()
                + ". For example " + Quoting.quoted(example.getValue()) + " in " + example.getFile() + ", "
                + example.getPlace();
    }
}
