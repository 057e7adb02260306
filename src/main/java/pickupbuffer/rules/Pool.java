package pickupbuffer.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.ToLongFunction;

/** A set of orders, as one tally for each period. Like a tally, it is a running sum that can be added to. */
public final class Pool {
    /** Most recent first. */
    public final List<Tally> periods;

    public Pool(List<Tally> periods) {
        this.periods = Collections.unmodifiableList(new ArrayList<>(periods));
    }

    public static Pool empty(int periods) {
        Tally[] tallies = new Tally[periods];
        Arrays.setAll(tallies, period -> new Tally());
        return new Pool(Arrays.asList(tallies));
    }

    public Tally period(int period) {
        return periods.get(period);
    }

    public void add(Pool other) {
        for (int period = 0; period < periods.size(); period++) {
            period(period).add(other.period(period));
        }
    }

    /** Takes out orders that were added before. */
    void subtract(Pool other) {
        for (int period = 0; period < periods.size(); period++) {
            period(period).subtract(other.period(period));
        }
    }

    Pool copy() {
        Pool copy = empty(periods.size());
        copy.add(this);
        return copy;
    }

    public long used() {
        return sum(Tally::used);
    }

    public long outliers() {
        return sum(Tally::outliers);
    }

    /** The sum of a quantity over the periods, with no weights. */
    public long sum(ToLongFunction<Tally> quantity) {
        long sum = 0;
        for (Tally tally : periods) {
            sum += quantity.applyAsLong(tally);
        }
        return sum;
    }
}
