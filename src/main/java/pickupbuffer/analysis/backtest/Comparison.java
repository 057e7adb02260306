package pickupbuffer.analysis.backtest;

import java.util.Locale;
import java.util.Map;
import org.apache.commons.math3.distribution.TDistribution;
import pickupbuffer.common.text.Words;

/**
 * Our lookup's cost less a simple method's, with a 95% interval. A day's orders share its weather and its queues, so
 * the interval comes from whole days. Field names are those of the JSON.
 */
public final class Comparison {

    public final double differenceMinutes;
    /** Null with one day, which gives no interval. */
    public final Double lowMinutes;

    public final Double highMinutes;
    public final int days;

    private final double ours;
    private final double theirs;

    Comparison(Score lookup, Score simple) {
        ours = lookup.getCostMinutes();
        theirs = simple.getCostMinutes();
        differenceMinutes = ours - theirs;
        days = lookup.byDay.size();
        double squares = 0;
        for (Map.Entry<Long, Score> day : lookup.byDay.entrySet()) {
            double share = (double) day.getValue().getOrders() / (double) lookup.getOrders();
            double difference = day.getValue().getCostMinutes()
                    - simple.byDay.get(day.getKey()).getCostMinutes();
            squares += Math.pow(share * (difference - differenceMinutes), 2);
        }
        double t = new TDistribution(Math.max(1, days - 1)).inverseCumulativeProbability(0.975);
        lowMinutes = days < 2 ? null : differenceMinutes - t * Math.sqrt(squares * days / (days - 1));
        highMinutes = days < 2 ? null : 2 * differenceMinutes - lowMinutes;
    }

    String verdict(Method simple, String cost) {
        String finding = "There is no clear difference between our lookup and " + simple.words;
        if (days >= 2 && highMinutes < 0) {
            finding = "Our lookup beats " + simple.words;
        } else if (days >= 2 && lowMinutes > 0) {
            finding = "The simple table wins: " + simple.words + " beats our lookup";
        }
        String costs =
                ": our " + cost + " is " + Words.decimal(ours, 2) + " minutes against " + Words.decimal(theirs, 2);
        String interval = days < 2
                ? ", and one day gives no interval."
                : ", a difference of %+.2f (95%% interval %+.2f to %+.2f, from %d days).";
        return finding + costs + String.format(Locale.ROOT, interval, differenceMinutes, lowMinutes, highMinutes, days);
    }
}
