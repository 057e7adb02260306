package pickupbuffer.analysis;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import pickupbuffer.avro.Buffer;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.WeightedAverage;
import pickupbuffer.serving.Recommendation;

/** Everything behind one flight's published figure, worked out again from its pool. Fields are named as in the JSON. */
public final class Explanation {
    public final String flightNumber;
    public final String origin;
    public final String destination;
    public final String scheduledTime;
    public final Basis basis;

    /** Which condition held and why, a sentence for each step. */
    public final List<String> reasons;

    public final long ownOrders;
    public final long pooledOrders;
    public final long ordersLacking;
    public final List<Neighbour> similarFlights = new ArrayList<>();
    public final List<Period> periods;

    /** This and the figures below are null with no buffer. */
    public BigDecimal weightedSeconds;

    public BigDecimal weightedCount;
    public Integer bufferSeconds;
    public Integer bufferMinutes;
    public final List<Percentile> percentiles = new ArrayList<>();

    /** Null if no order shows a driver waiting. */
    public Readiness ready;

    public Recommendation recommended;

    /** What drivers get and why, in a sentence. */
    public String served;

    /** If the lookup serves the figure of more than the flight, the periods behind that figure. */
    public List<Period> servedPeriods = Collections.emptyList();

    Explanation(Decision decision, Rules rules, int servedPercent) {
        flightNumber = decision.flight.number;
        origin = decision.flight.origin;
        destination = decision.flight.destination;
        scheduledTime = Times.clockText(decision.scheduledMinute);
        basis = decision.basis;
        reasons = Reasons.ofEligibility(decision, rules);
        ownOrders = decision.ownOrders;
        pooledOrders = rules.volume.of(decision.pool);
        ordersLacking = Math.max(0, rules.minOrders - pooledOrders);
        periods = periodsOf(decision.pool, rules);
        if (basis.hasBuffer()) {
            WeightedAverage average = new WeightedAverage(decision.pool, rules.weights);
            weightedSeconds = average.weightedSeconds();
            weightedCount = average.weightedCount();
            bufferSeconds = average.seconds();
            bufferMinutes = rules.rounding.minutes(bufferSeconds);
            for (int percent : new TreeSet<>(Arrays.asList(50, 80, 90, servedPercent))) {
                percentiles.add(new Percentile(percent, average));
            }
            ReadyCurve.of(decision.pool, rules).ifPresent(curve -> ready = new Readiness(curve, decision.pool, rules));
        }
    }

    /** Whether these are the figures that were published. */
    boolean gives(Buffer row) {
        return basis.name().equals(row.getBasis())
                && ownOrders == row.getOwnOrders()
                && pooledOrders == row.getPooledOrders()
                && Objects.equals(bufferSeconds, row.getBufferSeconds())
                && Objects.equals(ready == null ? null : ready.readyMinutes, row.getReadyMinutes());
    }

    static List<Period> periodsOf(Pool pool, Rules rules) {
        return IntStream.range(0, pool.periods.size())
                .mapToObj(period -> new Period(period, pool, rules))
                .collect(toList());
    }

    /** Another flight's orders at one scheduled time, which are in the pool. */
    public static final class Neighbour {
        public final String flightNumber;
        public final String scheduledTime;
        public final long orders;

        Neighbour(Flight flight, int scheduledMinute, long orders) {
            flightNumber = flight.number;
            scheduledTime = Times.clockText(scheduledMinute);
            this.orders = orders;
        }
    }

    /** One period of a pool. */
    public static final class Period {
        public final String firstDay;
        public final String lastDay;
        public final long count;
        public final long sumSeconds;
        public final BigDecimal weight;

        /** Its weight times its count, as a percentage of that of all periods. */
        public final BigDecimal sharePercent;

        public final long tooShort;
        public final long tooLong;

        Period(int period, Pool pool, Rules rules) {
            Tally tally = pool.period(period);
            firstDay = rules.periods.dates(period).first().toString();
            lastDay = rules.periods.dates(period).last().toString();
            count = tally.used();
            sumSeconds = tally.seconds;
            weight = rules.weights.of(period);
            BigDecimal hundredfold = weight.multiply(BigDecimal.valueOf(100 * count));
            sharePercent = pool.used() == 0
                    ? null
                    : hundredfold.divide(rules.weights.sum(pool, Tally::used), 1, RoundingMode.HALF_UP);
            tooShort = tally.tooShort;
            tooLong = tally.tooLong;
        }
    }

    /** The weight needed is first reached at {@link #minutes}. */
    public static final class Percentile {
        public final int percent;
        public final int minutes;
        public final BigDecimal weightNeeded;
        public final BigDecimal weightWithin;
        public final BigDecimal weightAMinuteSooner;

        Percentile(int percent, WeightedAverage average) {
            this.percent = percent;
            minutes = average.percentile(percent);
            weightNeeded = average.weightedCount()
                    .multiply(BigDecimal.valueOf(percent, 2))
                    .stripTrailingZeros();
            weightWithin = average.weightWithin(minutes);
            weightAMinuteSooner = average.weightWithin(minutes - 1);
        }
    }

    /** The reverse Kaplan-Meier estimate of when passengers are ready. */
    public static final class Readiness {
        public final long samples;
        public final long pickedUpAtArrival;
        public final double curveMeanSeconds;
        public final double roundingSeconds;
        public final int readySeconds;
        public final int readyMinutes;
        public final int readyP80Minutes;
        public final List<ReadyCurve.Step> curve;

        Readiness(ReadyCurve estimate, Pool pool, Rules rules) {
            samples = pool.sum(Tally::readySamples);
            pickedUpAtArrival = pool.sum(tally -> tally.readyBy.total());
            curveMeanSeconds = estimate.curveMeanSeconds();
            roundingSeconds = estimate.roundingSeconds();
            readySeconds = estimate.seconds();
            readyMinutes = rules.rounding.minutes(readySeconds);
            readyP80Minutes = estimate.percentile(80);
            curve = estimate.steps();
        }
    }
}
