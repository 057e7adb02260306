package pickupbuffer.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToLongFunction;

/** How much each period counts, most recent first. */
public final class Weights {
    private final List<BigDecimal> byPeriod;

    public Weights(List<BigDecimal> byPeriod) {
        this.byPeriod = Collections.unmodifiableList(new ArrayList<>(byPeriod));
    }

    public BigDecimal of(int period) {
        return byPeriod.get(period);
    }

    /** The exact sum over the pool's periods of a quantity times that period's weight. */
    public BigDecimal sum(Pool pool, ToLongFunction<Tally> quantity) {
        BigDecimal sum = BigDecimal.ZERO;
        for (int period = 0; period < pool.periods.size(); period++) {
            BigDecimal amount = BigDecimal.valueOf(quantity.applyAsLong(pool.period(period)));
            sum = sum.add(of(period).multiply(amount));
        }
        return sum;
    }
}
