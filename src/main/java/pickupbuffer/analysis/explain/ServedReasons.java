package pickupbuffer.analysis.explain;

import pickupbuffer.common.text.Words;
import pickupbuffer.lookup.Measure;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.Source;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Route;

/** Says in words what drivers get, and where that comes from. */
public final class ServedReasons {
    private ServedReasons() {}

    /** For example, {@code be there 31 minutes after landing: the buffer is 41, less a lead of 10}. */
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
        StringBuilder advice = new StringBuilder(start + ": " + describe(served.measure.get(), figure));
        if (lead > 0) {
            advice.append(", less a lead of ").append(lead);
        }
        if (served.minutes > Math.max(0, figure - lead)) {
            advice.append(", rounded up to a step");
        }
        return advice.toString();
    }

    /** The advice for a published flight, and whose figure it is. */
    public static String of(Recommendation served, Flight flight) {
        return "Drivers should " + advice(served) + "." + whose(served.source, flight.route);
    }

    private static String describe(Measure measure, int minutes) {
        if (measure.statistic.isMean()) {
            return (measure.ofReadiness ? "on average, passengers are ready at " : "the buffer is ") + minutes;
        }
        int percent = measure.statistic.percent.getAsInt();
        return percent + (measure.ofReadiness ? "% of passengers are ready by " : "% of pickups are within ") + minutes;
    }

    private static String whose(Source source, Route route) {
        switch (source) {
            case OVERRIDE:
                return "";
            case FLIGHT:
                return " That is the flight's own figure.";
            case ROUTE:
                return " That is the figure of the route " + route + ", since the flight has none to serve.";
            case AIRPORT:
                return " That is the figure of arrivals at " + route.destination
                        + ", since neither the flight nor its route has one to serve.";
            case NETWORK:
                return " That is the figure of " + route.kind + " arrivals at all airports, since " + route.destination
                        + " has too few.";
            case DEFAULT:
                return " That is the default, since no other source has a figure to serve.";
        }
        throw new AssertionError(source);
    }
}
