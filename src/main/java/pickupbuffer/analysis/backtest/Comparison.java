package pickupbuffer.analysis.backtest;

import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.distribution.TDistribution;
import pickupbuffer.common.text.Words;

/**
 * Our lookup's cost less a simple method's, with a 95% interval. A day's orders share its weather and its queues, so
 * the interval comes from whole days.
 */
public final class Comparison {
    public final double ourCostMinutes;
    public final double theirCostMinutes;
    public final int days;

    /** Half the width of the interval. One day gives none. */
    private final Optional<Double> marginMinutes;

    Comparison(MethodScore ours, MethodScore theirs) {
        ourCostMinutes = ours.overall.costMinutes();
        theirCostMinutes = theirs.overall.costMinutes();
        days = ours.byDay().size();
        marginMinutes = days < 2 ? Optional.empty() : Optional.of(margin(ours, theirs));
    }

    public double differenceMinutes() {
        return ourCostMinutes - theirCostMinutes;
    }

    public Optional<Double> lowMinutes() {
        return marginMinutes.map(margin -> differenceMinutes() - margin);
    }

    public Optional<Double> highMinutes() {
        return marginMinutes.map(margin -> differenceMinutes() + margin);
    }

    String verdict(Method simple, String costName) {
        String costs = ": our " + costName + " is " + Words.decimal(ourCostMinutes, 2) + " minutes against "
                + Words.decimal(theirCostMinutes, 2);
        if (!marginMinutes.isPresent()) {
            return finding(simple) + costs + ", and one day gives no interval.";
        }
        return finding(simple)
                + costs
                + String.format(
                        Locale.ROOT,
                        ", a difference of %+.2f (95%% interval %+.2f to %+.2f, from %d days).",
                        differenceMinutes(),
                        lowMinutes().get(),
                        highMinutes().get(),
                        days);
    }

    private String finding(Method simple) {
        if (highMinutes().filter(high -> high < 0).isPresent()) {
            return "Our lookup is closer to the recorded pickups than " + simple.words;
        }
        if (lowMinutes().filter(low -> low > 0).isPresent()) {
            return StringUtils.capitalize(simple.words) + " is closer to the recorded pickups than our lookup";
        }
        return "There is no clear difference between our lookup and " + simple.words;
    }

    /** Student's t times the standard error of the mean difference, with each day weighted by its orders. */
    private double margin(MethodScore ours, MethodScore theirs) {
        double squares = 0;
        for (Map.Entry<LocalDate, Score> day : ours.byDay().entrySet()) {
            double share = (double) day.getValue().orders() / (double) ours.overall.orders();
            double difference = day.getValue().costMinutes()
                    - theirs.byDay().get(day.getKey()).costMinutes();
            squares += Math.pow(share * (difference - differenceMinutes()), 2);
        }
        return new TDistribution(days - 1).inverseCumulativeProbability(0.975) * Math.sqrt(squares * days / (days - 1));
    }
}
