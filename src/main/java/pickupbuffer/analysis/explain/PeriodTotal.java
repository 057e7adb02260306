package pickupbuffer.analysis.explain;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Window;

/** One period of a pool. */
public final class PeriodTotal {
    public final Window dates;
    public final long used;
    public final long sumSeconds;
    public final long tooShort;
    public final long tooLong;
    public final BigDecimal weight;

    /** Its weight times its count, as a percentage of that of all periods. Empty if no order is used. */
    public final Optional<BigDecimal> sharePercent;

    private PeriodTotal(Pool pool, int period, Rules rules) {
        Tally tally = pool.period(period);
        dates = rules.periods.dates(period);
        used = tally.used();
        sumSeconds = tally.durationSumSeconds;
        tooShort = tally.tooShort;
        tooLong = tally.tooLong;
        weight = rules.weights.of(period);
        BigDecimal onePercent = rules.weights.sum(pool, Tally::used).movePointLeft(2);
        BigDecimal weighted = weight.multiply(BigDecimal.valueOf(used));
        sharePercent =
                pool.used() == 0 ? Optional.empty() : Optional.of(weighted.divide(onePercent, 1, RoundingMode.HALF_UP));
    }

    /** Most recent first. */
    static List<PeriodTotal> of(Pool pool, Rules rules) {
        return IntStream.range(0, pool.periods.size())
                .mapToObj(period -> new PeriodTotal(pool, period, rules))
                .collect(toList());
    }
}
