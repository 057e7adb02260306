package pickupbuffer.lookup;

import pickupbuffer.rules.Figures;
import pickupbuffer.rules.PoolSize;

/** The figures of a {@link FallbackPool}. */
public final class FallbackFigures {
    public final MatchLevel level;
    public final MatchKey arrivals;
    public final PoolSize poolSize;
    public final Figures figures;

    public FallbackFigures(MatchLevel level, MatchKey arrivals, PoolSize poolSize, Figures figures) {
        this.level = level;
        this.arrivals = arrivals;
        this.poolSize = poolSize;
        this.figures = figures;
    }

    public FallbackFigures withFigures(Figures other) {
        return new FallbackFigures(level, arrivals, poolSize, other);
    }
}
