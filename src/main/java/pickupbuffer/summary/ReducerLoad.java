package pickupbuffer.summary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;

/** How the durations job's work was spread. */
public final class ReducerLoad {
    public static final ReducerLoad NONE = new ReducerLoad(Collections.emptyList(), Collections.emptyList());

    /** The order rows that each reducer received. */
    public final List<Long> rows;

    /** The time that each spent on them. */
    public final List<Long> millis;

    public ReducerLoad(List<Long> rows, List<Long> millis) {
        this.rows = Collections.unmodifiableList(new ArrayList<>(rows));
        this.millis = Collections.unmodifiableList(new ArrayList<>(millis));
    }

    public double busiestOverMean() {
        LongSummaryStatistics all = rows.stream().mapToLong(Long::longValue).summaryStatistics();
        return (double) all.getMax() / all.getAverage();
    }
}
