package pickupbuffer.analysis.explain;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import pickupbuffer.common.Lists;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Statistic;
import pickupbuffer.rules.WeightedAverage;

/** The steps from a pool to its figures. */
public final class Arithmetic {
    public final Figures figures;
    public final BigDecimal weightedSeconds;
    public final BigDecimal weightedCount;

    /** The published ones, and the one that is served. */
    public final List<PercentileStep> percentiles;

    /** Empty if the pool has no estimate of when passengers are ready. */
    public final Optional<Readiness> readiness;

    Arithmetic(Figures figures, Pool pool, Rules rules, Statistic served, boolean readyIsStored) {
        this.figures = figures;
        WeightedAverage average = new WeightedAverage(pool, rules.weights);
        weightedSeconds = average.weightedSeconds();
        weightedCount = average.weightedCount();
        Set<Integer> percents = new TreeSet<>();
        Statistic.PUBLISHED.forEach(statistic -> statistic.percent.ifPresent(percents::add));
        served.percent.ifPresent(percents::add);
        percentiles = Lists.map(percents, percent -> new PercentileStep(percent, average));
        readiness = Readiness.of(figures, pool, rules, readyIsStored);
    }
}
