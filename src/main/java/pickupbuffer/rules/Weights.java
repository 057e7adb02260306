package pickupbuffer.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** One weight per period, most recent first. */
public final class Weights {
    private final List<BigDecimal> values;

    public Weights(List<BigDecimal> values) {
        this.values = new ArrayList<>(values);
    }

    public BigDecimal of(int period) {
        return values.get(period);
    }

    /** The exact weighted sum of one figure of each period's tally. */
    public BigDecimal sum(Pool pool, ToLongFunction<Tally> figure) {
        BigDecimal sum = BigDecimal.ZERO;
        for (int period = 0; period < values.size(); period++) {
            sum = sum.add(values.get(period).multiply(BigDecimal.valueOf(figure.applyAsLong(pool.period(period)))));
        }
        return sum;
    }
}
