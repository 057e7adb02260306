package pickupbuffer.analysis.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import pickupbuffer.lookup.Recommendation;

/** Everything behind one flight's figure: its own buffer, and what its drivers get. */
public final class Explanation {
    public final PoolExplanation own;
    public final Recommendation recommendation;

    /** What drivers get and why, in a sentence. */
    public final String served;

    /** If they get the figure of a route, an airport or the network, the periods behind that figure. */
    public final List<PeriodTotal> servedPeriods;

    Explanation(PoolExplanation own, Recommendation recommendation, String served, List<PeriodTotal> servedPeriods) {
        this.own = own;
        this.recommendation = recommendation;
        this.served = served;
        this.servedPeriods = Collections.unmodifiableList(new ArrayList<>(servedPeriods));
    }
}
