package pickupbuffer.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * When passengers are ready, as a reverse Kaplan-Meier curve. A pickup at the driver's arrival says only that the
 * passenger was ready by then. The curve hands its weight on to the earlier minutes, where drivers did wait.
 */
public final class ReadyCurve implements Distribution {
    /** Absorbs floating-point error, so that a share of exactly 80% or a whole second is not missed. */
    private static final double TOLERANCE = 1e-9;

    /** With fewer passengers seen to come out, the curve would rest on the drivers' arrivals alone. */
    private static final int MIN_PERCENT_WAITED_FOR = 1;

    /** How pickups and drivers' arrivals are read as signs of when the passengers were ready. */
    public static class Method {
        private static final double MIN_EXACT_SHARE = 0.02;

        /** A pickup this soon after the driver's arrival may be only the loading of bags. It shows no wait. */
        public final int toleranceMinutes;

        public Method(int toleranceMinutes) {
            this.toleranceMinutes = toleranceMinutes;
        }

        /**
         * The lowest exact time takes all the weight that is left, and it may be a stray one. So the earliest of the n
         * censored orders, half the root of n or 2% if that is more, are treated as exact and share it.
         */
        protected void treatEarliestAsExact(List<Step> steps, Pool pool, Weights weights) {
            double censored = (double) Math.max(1, pool.sum(tally -> tally.readyBy.total()));
            double left = Math.max(0.5 / Math.sqrt(censored), MIN_EXACT_SHARE)
                    * weights.sum(pool, tally -> tally.readyBy.total()).doubleValue();
            for (Step step : steps) {
                left -= step.treatAsExact(left);
            }
        }
    }

    /** One minute at which something was seen. Amounts are weighted orders. */
    public static final class Step {
        public final int minute;

        /** Passengers who came out at this minute to a waiting driver. */
        public double readyAt;

        /** Passengers who were there when their driver arrived at this minute. */
        public double readyBy;

        /** Passengers known to be ready by this minute, who would have been seen if they had come out in it. */
        public double atRisk;

        /** The estimated share of passengers who are ready by this minute. */
        public double shareReady;

        private Step(int minute) {
            this.minute = minute;
        }

        /** Moves up to this weight from censored to exact, and returns what it moved. */
        public double treatAsExact(double weight) {
            double moved = Math.max(0, Math.min(readyBy, weight));
            readyBy -= moved;
            readyAt += moved;
            return moved;
        }
    }

    public final List<Step> steps;

    /** What rounding up to whole minutes added to the average observation. */
    public final double roundingSeconds;

    private ReadyCurve(Pool pool, Weights weights, Method readiness) {
        steps = observe(pool, weights);
        readiness.treatEarliestAsExact(steps, pool, weights);
        double seen = 0;
        double roundedSeconds = 0;
        double atRisk = 0;
        int nextArrival = 0;
        for (Step step : steps) {
            // A driver who has only just arrived cannot be seen to wait. Counting that order any sooner pulls the mean
            // down by the tolerance.
            int arrivedBy = step.minute - readiness.toleranceMinutes;
            for (; nextArrival < steps.size() && steps.get(nextArrival).minute <= arrivedBy; nextArrival++) {
                atRisk += steps.get(nextArrival).readyBy;
            }
            atRisk += step.readyAt;
            step.atRisk = atRisk;
            seen += step.readyAt + step.readyBy;
            roundedSeconds += (step.readyAt + step.readyBy) * step.minute * 60;
        }
        BigDecimal exactSeconds = weights.sum(pool, tally -> tally.readySeconds);
        roundingSeconds = (roundedSeconds - exactSeconds.doubleValue()) / seen;
        double share = 1;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            step.shareReady = share;
            share *= step.readyAt == 0 ? 1 : 1 - step.readyAt / step.atRisk;
        }
    }

    /** Empty unless some of the pool's drivers recorded their arrival and then waited. */
    public static Optional<ReadyCurve> of(Pool pool, Rules rules) {
        long waitedFor = pool.sum(tally -> tally.readyAt.total());
        boolean enough = waitedFor > 0 && waitedFor * 100 >= pool.sum(Tally::readySamples) * MIN_PERCENT_WAITED_FOR;
        return enough ? Optional.of(new ReadyCurve(pool, rules.weights, rules.readiness)) : Optional.empty();
    }

    /** Nothing is known below the first step, so whoever was ready sooner is counted there. */
    public double curveMeanSeconds() {
        double mean = 0;
        double shareBefore = 0;
        for (Step step : steps) {
            mean += (step.shareReady - shareBefore) * step.minute * 60;
            shareBefore = step.shareReady;
        }
        return mean;
    }

    /** Equals the buffer's seconds when every driver was waiting. */
    @Override
    public int meanSeconds() {
        return (int) Math.max(0, (curveMeanSeconds() - roundingSeconds) * (1 + TOLERANCE));
    }

    @Override
    public int percentileMinutes(int percent) {
        int index = 0;
        while (steps.get(index).shareReady + TOLERANCE < percent / 100.0) {
            index++;
        }
        return steps.get(index).minute;
    }

    private static List<Step> observe(Pool pool, Weights weights) {
        SortedMap<Integer, Step> byMinute = new TreeMap<>();
        for (int period = 0; period < pool.periods.size(); period++) {
            double weight = weights.of(period).doubleValue();
            Histogram at = pool.period(period).readyAt;
            for (int i = 0; i < at.size(); i++) {
                byMinute.computeIfAbsent(at.valueAt(i), Step::new).readyAt += weight * (double) at.countAt(i);
            }
            Histogram by = pool.period(period).readyBy;
            for (int i = 0; i < by.size(); i++) {
                byMinute.computeIfAbsent(by.valueAt(i), Step::new).readyBy += weight * (double) by.countAt(i);
            }
        }
        return new ArrayList<>(byMinute.values());
    }
}
