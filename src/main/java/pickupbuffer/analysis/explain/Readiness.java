package pickupbuffer.analysis.explain;

import java.util.Optional;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.GapCounts;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.ReadyFit;
import pickupbuffer.rules.Rules;

/** What is behind a pool's ready figures. */
public final class Readiness {
    public final Figures figures;
    public final GapCounts gaps;

    /** Empty if an older release stored the figures, by a method that is gone. */
    public final Optional<ReadyFit> fit;

    private Readiness(Figures figures, GapCounts gaps, Optional<ReadyFit> fit) {
        this.figures = figures;
        this.gaps = gaps;
        this.fit = fit;
    }

    /** Empty if the figures have no ready estimate. */
    static Optional<Readiness> of(Figures figures, Pool pool, Rules rules, boolean isStored) {
        if (!figures.hasReadyEstimate()) {
            return Optional.empty();
        }
        return Optional.of(
                new Readiness(figures, GapCounts.of(pool), isStored ? Optional.empty() : ReadyFit.of(pool, rules)));
    }
}
