package pickupbuffer.benchmark.run;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** The repeats of one entry. */
public final class Timings {
    private final List<Usage> usages = new ArrayList<>();
    private final List<Summary> summaries = new ArrayList<>();

    void add(Usage usage) {
        usages.add(usage);
    }

    void add(Summary summary) {
        summaries.add(summary);
    }

    public Usage median() {
        return new Usage(
                medianOf(usages, Usage::wallSeconds),
                medianOf(usages, Usage::cpuSeconds),
                medianOf(usages, Usage::peakMebibytes));
    }

    public DoubleSummaryStatistics wallSeconds() {
        return usages.stream().mapToDouble(Usage::wallSeconds).summaryStatistics();
    }

    /** The product's first summary. A peer has none. */
    public Summary summary() {
        return summaries.get(0);
    }

    public double slowestReducerSeconds() {
        return medianOf(summaries, Summary::slowestReducerSeconds);
    }

    private static <T> double medianOf(List<T> repeats, ToDoubleFunction<T> figure) {
        return new Median().evaluate(repeats.stream().mapToDouble(figure).toArray());
    }
}
