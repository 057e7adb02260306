package pickupbuffer.rules;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;

/** A set of orders, as one tally per period. */
public final class Pool {
    private final Tally[] tallies;

    public Pool(int periods) {
        tallies = new Tally[periods];
        Arrays.setAll(tallies, period -> new Tally());
    }

    public Pool(List<Tally> tallies) {
        this.tallies = tallies.toArray(new Tally[0]);
    }

    public int periods() {
        return tallies.length;
    }

    public Tally period(int period) {
        return tallies[period];
    }

    public void add(Pool other) {
        for (int period = 0; period < tallies.length; period++) {
            tallies[period].add(other.tallies[period]);
        }
    }

    public void subtract(Pool part) {
        for (int period = 0; period < tallies.length; period++) {
            tallies[period].subtract(part.tallies[period]);
        }
    }

    public Pool copy() {
        Pool copy = new Pool(tallies.length);
        copy.add(this);
        return copy;
    }

    public long used() {
        return sum(Tally::used);
    }

    public long outliers() {
        return sum(Tally::outliers);
    }

    public long sum(ToLongFunction<Tally> figure) {
        long sum = 0;
        for (Tally tally : tallies) {
            sum += figure.applyAsLong(tally);
        }
        return sum;
    }
}
