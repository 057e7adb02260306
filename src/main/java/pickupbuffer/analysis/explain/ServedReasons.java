package pickupbuffer.analysis.explain;

import pickupbuffer.common.text.Words;
import pickupbuffer.lookup.Measure;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.Source;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.DominantDay;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Route;

/** Says in words what drivers get, and where that comes from. */
public final class ServedReasons {
    private ServedReasons() {}

    /** For example, {@code be there 31 minutes after landing: the flight's buffer is 41, less a lead of 10}. */
    public static String advice(Recommendation served) {
        String start = "be there " + Words.count(served.minutes, "minute") + " after landing";
        if (served.source == Source.OVERRIDE) {
            return start + ", as your override says"
                    + served.note.map(note -> ": " + note).orElse("");
        }
        if (!served.figureMinutes.isPresent()) {
            return start;
        }
        int figure = served.figureMinutes.get();
        int lead = served.leadMinutes.get();
        StringBuilder advice = new StringBuilder(start + ": " + describe(served.source, served.measure.get(), figure));
        if (lead > 0) {
            advice.append(", less a lead of ").append(lead);
        }
        if (served.minutes > Math.max(0, figure - lead)) {
            advice.append(", rounded up to a step");
        }
        return advice.toString();
    }

    /** The advice for a published flight, and whose orders its figure is from. */
    public static String of(Recommendation served, Flight flight, Basis basis) {
        return "Drivers should " + advice(served) + "." + whose(served.source, flight.route, basis);
    }

    /** Why a source was passed over, or that it serves although one day decides it. */
    public static String ofDominantDay(DominantDay day, Source source, boolean servesAnyway) {
        String fact = day.date + " alone has " + Words.number(day.orders) + " of the " + Words.number(day.poolOrders)
                + " used orders behind the " + source + "'s figure";
        return fact
                + (servesAnyway
                        ? ". It is served all the same, since no later source is free of such a day."
                        : ", so that figure is passed over.");
    }

    private static String describe(Source source, Measure measure, int minutes) {
        if (measure.statistic.isMean()) {
            return (measure.ofReadiness ? "on average, passengers are ready at " : "the " + source + "'s buffer is ")
                    + minutes;
        }
        int percent = measure.statistic.percent.getAsInt();
        return percent + (measure.ofReadiness ? "% of passengers are ready by " : "% of pickups are within ") + minutes;
    }

    private static String whose(Source source, Route route, Basis basis) {
        switch (source) {
            case OVERRIDE:
                return "";
            case FLIGHT:
                return basis == Basis.OWN
                        ? " That is from the flight's own orders."
                        : " That is from the flight's orders and those of similar flights on " + route + ".";
            case ROUTE:
                return " That is from all orders on " + route + ", since the flight has no figure of its own to serve.";
            case AIRPORT:
                return " That is from the orders of arrivals at " + route.destination
                        + ", since neither the flight nor its route has a figure to serve.";
            case NETWORK:
                return " That is from the orders of " + route.kind + " arrivals at all airports, since "
                        + route.destination + " has no figure to serve.";
            case DEFAULT:
                return " That is the default, since no other source has a figure to serve.";
        }
        throw new AssertionError(source);
    }
}
