package pickupbuffer.analysis.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pickupbuffer.lookup.Recommendation;

/** Everything behind one flight's figure: its own buffer, and what its drivers get. */
public final class Explanation {
    public final PoolExplanation own;
    public final Recommendation recommendation;

    /** What drivers get and why, in a sentence. */
    public final String served;

    /** A sentence for each source, up to the served one, that one day would decide. */
    public final List<String> passedOver;

    /** If they get the figure of a route, an airport or the network, the periods behind that figure. */
    public final List<PeriodTotal> servedPeriods;

    /** If that figure is a ready one, what is behind it. */
    public final Optional<Readiness> servedReadiness;

    Explanation(
            PoolExplanation own,
            Recommendation recommendation,
            String served,
            List<String> passedOver,
            List<PeriodTotal> servedPeriods,
            Optional<Readiness> servedReadiness) {
        this.own = own;
        this.recommendation = recommendation;
        this.served = served;
        this.passedOver = Collections.unmodifiableList(new ArrayList<>(passedOver));
        this.servedPeriods = Collections.unmodifiableList(new ArrayList<>(servedPeriods));
        this.servedReadiness = servedReadiness;
    }
}
