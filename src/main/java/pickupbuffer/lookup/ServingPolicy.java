package pickupbuffer.lookup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.Statistic;

/** The user's choices of what to serve. It turns a pool's figures into a recommendation. */
public final class ServingPolicy {
    public final Statistic statistic;
    public final boolean prefersReady;
    private final int leadMinutes;
    private final int stepMinutes;
    private final int defaultMinutes;
    public final List<FixedMinutes> overrides;

    public ServingPolicy(
            Statistic statistic,
            boolean prefersReady,
            int leadMinutes,
            int stepMinutes,
            int defaultMinutes,
            List<FixedMinutes> overrides) {
        this.statistic = statistic;
        this.prefersReady = prefersReady;
        this.leadMinutes = leadMinutes;
        this.stepMinutes = stepMinutes;
        this.defaultMinutes = defaultMinutes;
        this.overrides = Collections.unmodifiableList(new ArrayList<>(overrides));
    }

    public Recommendation recommend(Figures figures, PoolSize size, Source source) {
        Optional<Integer> ready = figures.readyMinutes(statistic);
        if (prefersReady && ready.isPresent() && size.mostSamplesRecordArrival()) {
            // A ready figure does not depend on when the drivers came, so it needs no lead.
            return ofFigure(source, Measure.ofReadiness(statistic), ready.get(), 0, size);
        }
        return ofFigure(source, Measure.ofPickups(statistic), figures.pickupMinutes(statistic), leadMinutes, size);
    }

    Recommendation recommend(FixedMinutes override) {
        return Recommendation.fixed(roundUpToStep(override.minutes), Source.OVERRIDE, override.note);
    }

    Recommendation byDefault() {
        return Recommendation.fixed(roundUpToStep(defaultMinutes), Source.DEFAULT, Optional.empty());
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof ServingPolicy)) {
            return false;
        }
        ServingPolicy that = (ServingPolicy) other;
        return statistic.equals(that.statistic)
                && prefersReady == that.prefersReady
                && leadMinutes == that.leadMinutes
                && stepMinutes == that.stepMinutes
                && defaultMinutes == that.defaultMinutes
                && overrides.equals(that.overrides);
    }

    @Override
    public int hashCode() {
        return Objects.hash(statistic, prefersReady, leadMinutes, stepMinutes, defaultMinutes, overrides);
    }

    private Recommendation ofFigure(Source source, Measure measure, int figure, int lead, PoolSize size) {
        int minutes = roundUpToStep(Math.max(0, figure - lead));
        return new Recommendation(
                minutes,
                source,
                Optional.empty(),
                Optional.of(measure),
                Optional.of(figure),
                Optional.of(lead),
                Optional.of(size.samples));
    }

    private int roundUpToStep(int minutes) {
        return (minutes + stepMinutes - 1) / stepMinutes * stepMinutes;
    }
}
