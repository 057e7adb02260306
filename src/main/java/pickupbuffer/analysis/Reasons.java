package pickupbuffer.analysis;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.Served;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Volume;
import pickupbuffer.serving.Source;

/** Says in words what a flight's drivers get, and which condition of eligibility held for it. */
public final class Reasons {
    private Reasons() {}

    /** For example, {@code be there 31 minutes after landing: the buffer is 41, less a lead of 10}. */
    public static String advice(Served served) {
        int minutes = served.getRecommendedMinutes();
        String start = "be there " + Words.count(minutes, "minute") + " after landing";
        if (served.getFigureMinutes() == null) {
            String note = served.getNote() == null ? "" : ": " + served.getNote();
            return Source.OVERRIDE.gave(served) ? start + ", as your override says" + note : start;
        }
        String share = StringUtils.getDigits(served.getMeasure());
        String ready =
                share.isEmpty() ? "on average, passengers are ready at " : share + "% of passengers are ready by ";
        String pickups = share.isEmpty() ? "the buffer is " : share + "% of pickups are within ";
        int lead = served.getLeadMinutes();
        return start + ": " + (served.getMeasure().startsWith("ready") ? ready : pickups) + served.getFigureMinutes()
                + (lead > 0 ? ", less a lead of " + lead : "")
                + (minutes > Math.max(0, served.getFigureMinutes() - lead) ? ", rounded up to a step" : "");
    }

    public static String served(Served served, Flight flight) {
        String advice = "Drivers should " + advice(served) + ".";
        return Source.OVERRIDE.gave(served) ? advice : advice + " That is the " + origin(Source.of(served), flight);
    }

    private static String origin(Source source, Flight flight) {
        String kind = flight.international ? "international" : "domestic";
        String airport = flight.destination;
        switch (source) {
            case FLIGHT:
                return "flight's own figure.";
            case ROUTE:
                return "figure of the route " + flight.route() + ", since the flight has none to serve.";
            case AIRPORT:
                return "figure of arrivals at " + airport
                        + ", since neither the flight nor its route has one to serve.";
            case NETWORK:
                return "figure of " + kind + " arrivals at all airports, since " + airport + " has too few.";
            default:
                return "default, since no other source has a figure to serve.";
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
            String which = decision.upcoming ? "time of its next landing" : "commonest time among its latest orders";
            sentences.add("It is scheduled at " + clockText(decision.scheduledMinute) + ", the " + which + ".");
            String added = Words.count(pooled - decision.ownOrders, "order") + ", which makes " + pooled;
            sentences.add("Other flights on " + decision.flight.route() + " scheduled " + similarTimes(decision, rules)
                    + " add " + added + (pooled >= rules.minOrders ? ": enough." : "."));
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
        boolean hasArrivals = decision.basis.hasBuffer() && decision.pool.sum(Tally::readySamples) > 0;
        if (hasArrivals && !ReadyCurve.of(decision.pool, rules).isPresent()) {
            sentences.add("Almost no driver who recorded an arrival then waited, so it has no ready figure.");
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
