package pickupbuffer.pipeline;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import pickupbuffer.pipeline.PlainRules.Line;

/** The ready figures as docs/analysis.md states them, order by order. It shares no code with the product. */
final class PlainReadiness {
    private static final int TOLERANCE_MINUTES = 10;

    /** A passenger who was ready at this second, or by it. */
    private record Seen(long seconds, boolean exact, double weight) {
        long minute() {
            return (seconds + 59) / 60;
        }
    }

    private final List<Seen> recorded = new ArrayList<>();

    PlainReadiness(List<Line> used, ToLongFunction<Line> weight) {
        for (Line order : used) {
            long wait = order.driverArrived() == null ? Long.MAX_VALUE : order.pickup() - order.driverArrived();
            if (wait >= -60 * TOLERANCE_MINUTES && wait <= 24 * 3600) {
                boolean exact = wait > 60 * TOLERANCE_MINUTES;
                long seconds = Math.max(0, (exact ? order.pickup() : order.driverArrived()) - order.actual());
                recorded.add(new Seen(seconds, exact, weight.applyAsLong(order)));
            }
        }
    }

    /** The columns from ready_minutes to ready_samples. */
    @Override
    public String toString() {
        long waited = recorded.stream().filter(Seen::exact).count();
        if (waited == 0 || waited * 100 < recorded.size()) {
            return ",,,," + recorded.size();
        }
        List<Seen> seen = withEarliestExact();
        TreeMap<Long, Double> shareReady = new TreeMap<>();
        double share = 1;
        for (long minute : new TreeSet<>(seen.stream().map(Seen::minute).toList()).descendingSet()) {
            shareReady.put(minute, share);
            double cameOut = sum(seen, one -> one.exact && one.minute() == minute ? 1 : 0);
            double atRisk = sum(seen, one -> one.minute() <= minute - (one.exact ? 0 : TOLERANCE_MINUTES) ? 1 : 0);
            share *= cameOut == 0 ? 1 : 1 - cameOut / atRisk;
        }
        double mean = -sum(seen, one -> one.minute() * 60 - one.seconds) / sum(seen, one -> 1);
        double before = 0;
        for (Map.Entry<Long, Double> step : shareReady.entrySet()) {
            mean += (step.getValue() - before) * step.getKey() * 60;
            before = step.getValue();
        }
        return Math.round(Math.floor(Math.max(0, mean) + 1e-6) / 60)
                + DoubleStream.of(0.5, 0.8, 0.9)
                        .mapToObj(wanted -> ","
                                + shareReady.keySet().stream()
                                        .filter(minute -> shareReady.get(minute) >= wanted - 1e-9)
                                        .findFirst()
                                        .orElseThrow())
                        .collect(joining())
                + "," + recorded.size();
    }

    private List<Seen> withEarliestExact() {
        List<Seen> seen = new ArrayList<>();
        long censored = recorded.stream().filter(one -> !one.exact).count();
        double left = Math.max(Math.sqrt(censored) / 2, 0.02 * censored)
                * sum(recorded, one -> one.exact ? 0 : 1)
                / Math.max(1, censored);
        for (Seen one :
                recorded.stream().sorted(Comparator.comparingLong(Seen::minute)).toList()) {
            double exact = one.exact ? one.weight : Math.max(0, Math.min(one.weight, left));
            left -= one.exact ? 0 : exact;
            seen.add(new Seen(one.seconds, true, exact));
            seen.add(new Seen(one.seconds, false, one.weight - exact));
        }
        return seen;
    }

    private static double sum(List<Seen> seen, ToDoubleFunction<Seen> value) {
        return seen.stream()
                .mapToDouble(one -> one.weight * value.applyAsDouble(one))
                .sum();
    }
}
