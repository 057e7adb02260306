package pickupbuffer.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** A set of orders, as one tally for each period. */
public final class Pool {
    /** Most recent first. */
    public final List<Tally> periods;

    public Pool(int periods) {
        this(new ArrayList<>(periods));
        for (int period = 0; period < periods; period++) {
            this.periods.add(new Tally());
        }
    }

    public Pool(List<Tally> periods) {
        this.periods = periods;
    }

    public Tally period(int period) {
        return periods.get(period);
    }

    public Pool add(Pool other) {
        return merge(other, 1);
    }

    /** With a sign of -1, takes out orders that were added before. */
    Pool merge(Pool other, int sign) {
        for (int period = 0; period < periods.size(); period++) {
            period(period).merge(other.period(period), sign);
        }
        return this;
    }

    Pool copy() {
        return new Pool(periods.size()).add(this);
    }

    public long used() {
        return sum(Tally::used);
    }

    public long outliers() {
        return sum(Tally::outliers);
    }

    /** The exact sum of one figure of each period, times that period's weight. */
    public BigDecimal weightedSum(List<BigDecimal> weights, ToLongFunction<Tally> figure) {
        BigDecimal sum = BigDecimal.ZERO;
        for (int period = 0; period < periods.size(); period++) {
            sum = sum.add(weights.get(period).multiply(BigDecimal.valueOf(figure.applyAsLong(period(period)))));
        }
        return sum;
    }

    public long sum(ToLongFunction<Tally> figure) {
        long sum = 0;
        for (Tally tally : periods) {
            sum += figure.applyAsLong(tally);
        }
        return sum;
    }
}
