package pickupbuffer.summary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.rules.Basis;

/** What a run's buffers are like. */
public final class ResultSummary {
    /** For a run that was refused before it had any. */
    public static final ResultSummary NONE =
            new ResultSummary(Collections.emptyMap(), Collections.emptyList(), Optional.empty());

    private final Map<Basis, Long> flightsByBasis;

    /** The busiest first. */
    public final List<BusyFlight> busiestFlights;

    /** Empty if no earlier date was compared with. */
    public final Optional<ChangeSummary> changes;

    public ResultSummary(
            Map<Basis, Long> flightsByBasis, List<BusyFlight> busiestFlights, Optional<ChangeSummary> changes) {
        this.flightsByBasis = Collections.unmodifiableMap(new LinkedHashMap<>(flightsByBasis));
        this.busiestFlights = Collections.unmodifiableList(new ArrayList<>(busiestFlights));
        this.changes = changes;
    }

    public long flights(Basis basis) {
        return flightsByBasis.getOrDefault(basis, 0L);
    }
}
