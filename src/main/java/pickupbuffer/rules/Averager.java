package pickupbuffer.rules;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Applies the weighted average to pools. It is the one place where a pool becomes {@link Figures}. */
public final class Averager {
    private final Rules rules;
    private final Set<Statistic> statistics = new LinkedHashSet<>(Statistic.PUBLISHED);

    private final boolean fitsReadiness;

    /** The statistic that is served is worked out beside the published ones. */
    public Averager(Rules rules, Statistic served) {
        this(rules, served, true);
    }

    private Averager(Rules rules, Statistic served, boolean fitsReadiness) {
        this.rules = rules;
        this.fitsReadiness = fitsReadiness;
        statistics.add(served);
    }

    /** For when no ready figure is published or served. The fit is most of the work. */
    public static Averager ofPickupsOnly(Rules rules, Statistic served) {
        return new Averager(rules, served, false);
    }

    public FlightBuffer bufferOf(FlightPool flight) {
        Optional<Figures> figures = flight.basis.hasBuffer() ? Optional.of(figuresOf(flight.pool)) : Optional.empty();
        PoolSize size = PoolSize.of(flight.pool, rules.volume);
        return new FlightBuffer(flight.flight, flight.scheduledTime, flight.basis, flight.ownOrders, size, figures);
    }

    /** The pool must have a used order. */
    public Figures figuresOf(Pool pool) {
        WeightedAverage pickups = new WeightedAverage(pool, rules.weights);
        Optional<ReadyFit> ready = fitsReadiness ? ReadyFit.of(pool, rules) : Optional.empty();
        return new Figures(
                pickups.meanSeconds(),
                minutesOf(pickups),
                ready.map(this::minutesOf).orElse(Collections.emptyMap()),
                ready.map(fit -> rules.rounding.minutes((long) fit.loadingSeconds)));
    }

    private Map<Statistic, Integer> minutesOf(Distribution times) {
        Map<Statistic, Integer> minutes = new HashMap<>();
        for (Statistic statistic : statistics) {
            if (statistic.isMean()) {
                minutes.put(statistic, rules.rounding.minutes(times.meanSeconds()));
            } else {
                minutes.put(statistic, times.percentileMinutes(statistic.percent.getAsInt()));
            }
        }
        return minutes;
    }
}
