package pickupbuffer.lookup;

import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.Rules;

/** What a booking falls back on when its flight has no figure to serve. Older dates keep the rule that they had. */
@SuppressWarnings("ImmutableEnumChecker") // The set is never changed.
public enum Fallbacks {
    /**
     * A booking of a known kind never gets a figure of the other kind's arrivals. An airport needs only a third of the
     * orders, since its own few say more than other airports' do.
     */
    CURRENT(EnumSet.range(MatchLevel.ROUTE, MatchLevel.DEFAULT), 3),
    /** An airport needed as many orders as any other source. */
    FORMAT_3(EnumSet.range(MatchLevel.ROUTE, MatchLevel.DEFAULT), 1),
    /** There was no network, and a booking went on to all of its airport's arrivals. */
    FORMATS_1_AND_2(
            EnumSet.of(MatchLevel.ROUTE, MatchLevel.AIRPORT_OF_KIND, MatchLevel.AIRPORT, MatchLevel.DEFAULT), 1);

    /** In the order that they are tried. */
    final Set<MatchLevel> levels;

    private final int airportDivisor;

    Fallbacks(Set<MatchLevel> levels, int airportDivisor) {
        this.levels = Collections.unmodifiableSet(levels);
        this.airportDivisor = airportDivisor;
    }

    /** Whether a pool's figures can be served. It needs enough orders, and most of them must not be outliers. */
    private boolean accept(FallbackPool fallback, Rules rules) {
        PoolSize size = PoolSize.of(fallback.pool, rules.volume);
        int divisor = fallback.level.source == Source.AIRPORT ? airportDivisor : 1;
        return levels.contains(fallback.level) && size.orders * divisor >= rules.minOrders && !size.isMostlyOutliers();
    }

    /** Those of a booking's pools that it is offered, if its kind is known: the accepted ones, up to its default. */
    public List<FallbackPool> triedForKnownKind(List<FallbackPool> pools, Rules rules) {
        MatchLevel firstDefault =
                levels.contains(MatchLevel.DEFAULT_OF_KIND) ? MatchLevel.DEFAULT_OF_KIND : MatchLevel.DEFAULT;
        return pools.stream()
                .filter(pool -> pool.level.precedence() < firstDefault.precedence() && accept(pool, rules))
                .collect(toList());
    }

    /** Empty for a pool that is not accepted. */
    public Optional<FallbackFigures> average(FallbackPool fallback, Averager averager, Rules rules) {
        if (!accept(fallback, rules)) {
            return Optional.empty();
        }
        PoolSize size = PoolSize.of(fallback.pool, rules.volume);
        return Optional.of(
                new FallbackFigures(fallback.level, fallback.arrivals, size, averager.figuresOf(fallback.pool)));
    }
}
