package pickupbuffer.pipeline;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import pickupbuffer.pipeline.PlainRules.Line;

/** The ready figures as docs/analysis.md states them, order by order. It shares no code with the product. */
final class PlainReadiness {
    private static final int TOLERANCE_MINUTES = 10;
    private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);

    /** An order that records its driver's arrival. Its times are seconds after landing. */
    private record Seen(long pickup, long arrival, double weight) {
        long gap() {
            return pickup - arrival;
        }

        boolean waited() {
            return gap() > 60 * TOLERANCE_MINUTES;
        }

        double logMinute() {
            long minute = waited() ? (pickup + 59) / 60 : (Math.max(0, arrival) + 59) / 60 + TOLERANCE_MINUTES;
            return Math.log(Math.max(0.5, minute - 0.5));
        }
    }

    private final List<Seen> recorded = new ArrayList<>();
    private double mu;
    private double sigma = 0.3;

    PlainReadiness(List<Line> used, ToLongFunction<Line> weight) {
        for (Line order : used) {
            if (order.driverArrived() != null) {
                recorded.add(new Seen(
                        order.pickup() - order.actual(),
                        order.driverArrived() - order.actual(),
                        weight.applyAsLong(order)));
            }
        }
        recorded.removeIf(seen -> seen.gap() < -60 * TOLERANCE_MINUTES || seen.gap() > 24 * 3600);
        if (hasFigures()) {
            fit();
        }
    }

    /** The columns from ready_minutes to ready_samples. */
    @Override
    public String toString() {
        if (!hasFigures()) {
            return ",,,," + recorded.size();
        }
        long mean = Math.round(Math.max(0, Math.exp(mu + sigma * sigma / 2) - loading()));
        return mean
                + DoubleStream.of(0.5, 0.8, 0.9)
                        .map(share -> Math.exp(mu + sigma * NORMAL.inverseCumulativeProbability(share)) - loading())
                        .mapToObj(minutes -> "," + (long) Math.ceil(Math.max(0, minutes)))
                        .collect(joining())
                + "," + recorded.size();
    }

    String loadingMinutes() {
        return hasFigures() ? "" + Math.round(loading()) : "";
    }

    private boolean hasFigures() {
        long waited = recorded.stream().filter(Seen::waited).count();
        long shortGaps = recorded.stream().filter(seen -> seen.gap() < 60).count();
        return waited >= 5 && waited * 10 >= recorded.size() && shortGaps * 5 <= recorded.size();
    }

    private double loading() {
        List<Seen> loaded = recorded.stream().filter(seen -> !seen.waited()).toList();
        return loaded.isEmpty() ? 0 : mean(loaded, seen -> Math.max(0, seen.gap())) / 60;
    }

    private void fit() {
        mu = mean(recorded, Seen::logMinute);
        double moved = 1;
        for (int round = 0; round < 200 && moved >= 0.00001; round++) {
            double nextMu = mean(recorded, this::expected);
            double variance = mean(recorded, seen -> variance(seen) + Math.pow(expected(seen) - nextMu, 2));
            moved = Math.abs(nextMu - mu);
            mu = nextMu;
            sigma = Math.max(0.1, Math.min(0.5, Math.sqrt(variance)));
        }
    }

    private double expected(Seen seen) {
        return seen.waited() ? mu + sigma * Math.min(2.5, z(seen)) : mu - sigma * hazard(seen);
    }

    private double variance(Seen seen) {
        return seen.waited() ? 0 : sigma * sigma * (1 - z(seen) * hazard(seen) - hazard(seen) * hazard(seen));
    }

    private double hazard(Seen seen) {
        return NORMAL.density(z(seen)) / NORMAL.cumulativeProbability(z(seen));
    }

    private double z(Seen seen) {
        return Math.max(-2.5, (seen.logMinute() - mu) / sigma);
    }

    private static double mean(List<Seen> all, ToDoubleFunction<Seen> value) {
        return all.stream()
                        .mapToDouble(seen -> seen.weight * value.applyAsDouble(seen))
                        .sum()
                / all.stream().mapToDouble(Seen::weight).sum();
    }
}
