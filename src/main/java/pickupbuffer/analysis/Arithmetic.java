package pickupbuffer.analysis;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pickupbuffer.avro.CurveStep;
import pickupbuffer.avro.Explanation;
import pickupbuffer.avro.Percentile;
import pickupbuffer.avro.PeriodTotal;
import pickupbuffer.avro.Readiness;
import pickupbuffer.avro.SimilarFlight;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.WeightedAverage;

/** Shows each step from a flight's pool to its figures. */
final class Arithmetic {
    private final Rules rules;

    /** The percentile that is served. It is shown beside the published ones. */
    private final int servedPercent;

    Arithmetic(Rules rules, int servedPercent) {
        this.rules = rules;
        this.servedPercent = servedPercent;
    }

    Explanation explain(Decision decision, List<SimilarFlight> similar) {
        Pool pool = decision.pool;
        Explanation shown = Explanation.newBuilder()
                .setFlightNumber(decision.flight.number)
                .setOrigin(decision.flight.origin)
                .setDestination(decision.flight.destination)
                .setScheduledTime(Times.clockText(decision.scheduledMinute))
                .setBasis(decision.basis.name())
                .setReasons(Reasons.ofEligibility(decision, rules))
                .setOwnOrders(decision.ownOrders)
                .setPooledOrders(rules.volume.of(pool))
                .setOrdersLacking(Math.max(0, rules.minOrders - rules.volume.of(pool)))
                .setOutliers(pool.outliers())
                .setSimilarFlights(similar)
                .setPeriods(periodsOf(pool))
                .build();
        if (decision.basis.hasBuffer()) {
            WeightedAverage average = new WeightedAverage(pool, rules.weights);
            shown.setWeightedSeconds(average.weightedSeconds());
            shown.setWeightedCount(average.weightedCount);
            shown.setBufferSeconds(average.seconds());
            shown.setBufferMinutes(rules.rounding.minutes(average.seconds()));
            IntStream percents =
                    IntStream.of(50, 80, 90, servedPercent).sorted().distinct();
            percents.forEach(percent -> shown.getPercentiles().add(percentile(percent, average)));
            ReadyCurve.of(pool, rules).ifPresent(curve -> shown.setReady(readiness(curve, pool)));
        }
        return shown;
    }

    List<PeriodTotal> periodsOf(Pool pool) {
        List<PeriodTotal> periods = new ArrayList<>();
        BigDecimal hundredth = pool.weightedSum(rules.weights, Tally::used).movePointLeft(2);
        for (Tally tally : pool.periods) {
            String first = rules.periods.dates(periods.size()).first().toString();
            String last = rules.periods.dates(periods.size()).last().toString();
            BigDecimal weight = rules.weights.get(periods.size());
            BigDecimal weighted = weight.multiply(BigDecimal.valueOf(tally.used()));
            BigDecimal share = pool.used() == 0 ? null : weighted.divide(hundredth, 1, RoundingMode.HALF_UP);
            periods.add(new PeriodTotal(
                    first, last, tally.used(), tally.seconds, weight, share, tally.tooShort, tally.tooLong));
        }
        return periods;
    }

    private static Percentile percentile(int percent, WeightedAverage average) {
        int minutes = average.percentile(percent);
        BigDecimal needed = average.weightedCount.multiply(BigDecimal.valueOf(percent, 2));
        BigDecimal sooner = average.weightWithin(minutes - 1);
        return new Percentile(percent, minutes, needed.stripTrailingZeros(), average.weightWithin(minutes), sooner);
    }

    private Readiness readiness(ReadyCurve curve, Pool pool) {
        List<CurveStep> steps = new ArrayList<>();
        curve.steps.forEach(
                at -> steps.add(new CurveStep(at.minute, at.readyAt, at.readyBy, at.atRisk, at.shareReady)));
        return new Readiness(
                pool.sum(Tally::readySamples),
                pool.sum(tally -> tally.readyBy.total()),
                curve.curveMeanSeconds(),
                curve.roundingSeconds,
                curve.seconds(),
                rules.rounding.minutes(curve.seconds()),
                curve.percentile(80),
                steps);
    }
}
