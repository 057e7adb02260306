package pickupbuffer.analysis.explain;

import java.util.ArrayList;
import java.util.List;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.FlightPool;
import pickupbuffer.rules.GapCounts;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Volume;

/** Says in words which condition of eligibility held for a flight, a sentence for each step. */
public final class EligibilityReasons {
    private EligibilityReasons() {}

    public static List<String> of(FlightPool flight, boolean hasReadyFigure, Rules rules) {
        PoolSize size = PoolSize.of(flight.pool, rules.volume);
        List<String> sentences = new ArrayList<>();
        String own = "It has " + Words.count(flight.ownOrders, "order") + " of its own"
                + (rules.volume == Volume.USED ? ", not counting outliers" : "");
        if (flight.ownOrders >= rules.minOrders) {
            sentences.add(own + ", at least the " + rules.minOrders + " needed, so they are its pool.");
        } else {
            sentences.add(own + ", fewer than the " + rules.minOrders + " needed.");
            sentences.add(scheduledTime(flight));
            sentences.add(similarFlights(flight, size, rules));
        }

        if (flight.basis == Basis.TOO_FEW_ORDERS) {
            sentences.add("It lacks " + Words.count(rules.minOrders - size.orders, "order")
                    + ", so it has no buffer of its own.");
        } else if (flight.basis == Basis.ALL_OUTLIERS) {
            sentences.add("It lacks any duration from " + rules.minMinutes + " to " + rules.maxMinutes
                    + " minutes, so it has no buffer of its own.");
        } else {
            sentences.addAll(doubtsAboutItsBuffer(flight.pool, size, hasReadyFigure));
        }
        return sentences;
    }

    private static String scheduledTime(FlightPool flight) {
        String which =
                flight.hasUpcomingLanding ? "time of its next landing" : "commonest time among its latest orders";
        return "It is scheduled at " + flight.scheduledTime + ", the " + which + ".";
    }

    private static String similarFlights(FlightPool flight, PoolSize size, Rules rules) {
        String times = "from " + flight.scheduledTime.minusMinutes(rules.similarMinutes) + " to "
                + flight.scheduledTime.plusMinutes(rules.similarMinutes);
        if (2 * rules.similarMinutes >= Times.MINUTES_PER_DAY) {
            times = "at any time";
        }
        return "Other flights on " + flight.flight.route + " scheduled " + times + " add "
                + Words.count(size.orders - flight.ownOrders, "order") + ", which makes " + size.orders
                + (size.orders >= rules.minOrders ? ": enough." : ".");
    }

    private static List<String> doubtsAboutItsBuffer(Pool pool, PoolSize size, boolean hasReadyFigure) {
        List<String> sentences = new ArrayList<>();
        if (size.isMostlyOutliers()) {
            sentences.add("Most of its pool are outliers, so the lookup does not serve this buffer.");
        }
        if (size.readySamples > 0 && !hasReadyFigure) {
            sentences.add(whyNoReadyFigure(GapCounts.of(pool)));
        }
        return sentences;
    }

    private static String whyNoReadyFigure(GapCounts gaps) {
        String ofRecorded = "Of its " + Words.count(gaps.recorded, "used order") + " with driver_arrived, ";
        if (gaps.hasTooManyShortGaps()) {
            return ofRecorded + Words.number(gaps.underAMinute)
                    + " were picked up within a minute of it. That is over a" + " fifth, so it has no ready figure.";
        }
        return ofRecorded + "the driver waited in " + Words.number(gaps.waited) + ". A ready figure needs "
                + GapCounts.MIN_DRIVERS_WHO_WAITED + " and a tenth of them, so it has none.";
    }
}
