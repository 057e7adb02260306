package pickupbuffer.analysis;

import java.util.ArrayList;
import java.util.List;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Volume;
import pickupbuffer.serving.Recommendation;

/** Says in words what a flight's drivers get, and which condition of eligibility held for it. */
public final class Reasons {
    private Reasons() {}

    public static String served(Recommendation served, Flight flight) {
        String start = "Drivers should " + served.advice() + ". ";
        String kind = flight.international ? "international" : "domestic";
        switch (served.source) {
            case OVERRIDE:
                return start.trim();
            case FLIGHT:
                return start + "That is the flight's own figure.";
            case ROUTE:
                return start + "That is the figure of the route " + flight.route()
                        + ", since the flight has none to serve.";
            case AIRPORT:
                return start + "That is the figure of arrivals at " + flight.destination
                        + ", since neither the flight nor its route has one to serve.";
            case NETWORK:
                return start + "That is the figure of " + kind + " arrivals at all airports, since "
                        + flight.destination + " has too few.";
            default:
                return start + "That is the default, since no other source has a figure to serve.";
        }
    }

    public static List<String> ofEligibility(Decision decision, Rules rules) {
        List<String> sentences = new ArrayList<>();
        String own = "It has " + Words.count(decision.ownOrders, "order") + " of its own"
                + (rules.volume == Volume.USED ? ", not counting outliers" : "");
        long pooled = rules.volume.of(decision.pool);
        if (decision.ownOrders >= rules.minOrders) {
            sentences.add(own + ", at least the " + rules.minOrders + " needed, so they are its pool.");
        } else {
            sentences.add(own + ", fewer than the " + rules.minOrders + " needed.");
            sentences.add("It is scheduled at " + Times.clockText(decision.scheduledMinute)
                    + (decision.upcoming
                            ? ", the time of its next landing."
                            : ", the commonest time among its latest orders."));
            sentences.add("Other flights on " + decision.flight.route() + " scheduled " + similarTimes(decision, rules)
                    + " add "
                    + Words.count(pooled - decision.ownOrders, "order") + ", which makes " + pooled
                    + (pooled >= rules.minOrders ? ": enough." : "."));
        }
        if (decision.basis == Basis.TOO_FEW_ORDERS) {
            sentences.add("It lacks " + Words.count(rules.minOrders - pooled, "order") + ", so it has no buffer.");
        } else if (decision.basis == Basis.ALL_OUTLIERS) {
            sentences.add("It lacks any duration from " + rules.minMinutes + " to " + rules.maxMinutes
                    + " minutes, so it has no buffer.");
        }
        if (decision.basis.hasBuffer() && decision.pool.outliers() > decision.pool.used()) {
            sentences.add("Most of its pool are outliers, so the lookup does not serve this buffer.");
        }
        if (decision.basis.hasBuffer()
                && decision.pool.sum(Tally::readySamples) > 0
                && !ReadyCurve.of(decision.pool, rules).isPresent()) {
            sentences.add(
                    "Almost none of the drivers who recorded their arrival then waited, so it has no ready figure.");
        }
        return sentences;
    }

    private static String similarTimes(Decision decision, Rules rules) {
        if (2 * rules.similarMinutes >= Times.MINUTES_PER_DAY) {
            return "at any time";
        }
        return "from " + clockText(decision.scheduledMinute - rules.similarMinutes) + " to "
                + clockText(decision.scheduledMinute + rules.similarMinutes);
    }

    private static String clockText(int minute) {
        return Times.clockText(Math.floorMod(minute, Times.MINUTES_PER_DAY));
    }
}
