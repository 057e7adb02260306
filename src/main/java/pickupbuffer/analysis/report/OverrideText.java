package pickupbuffer.analysis.report;

import pickupbuffer.common.text.Words;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.rules.Window;

/** A line of the overrides in words, as in {@code AA179: 55 minutes until 2013-05-31 (Remote stand)}. */
final class OverrideText {
    private OverrideText() {}

    static String of(FixedMinutes line) {
        return flights(line.key) + ": " + Words.count(line.minutes, "minute") + days(line.days)
                + line.note.map(note -> " (" + note + ")").orElse("");
    }

    private static String flights(MatchKey key) {
        String kind = key.kind().map(arrivals -> arrivals + " ").orElse("");
        return key.flightNumber().orElse("All " + kind + "flights")
                + key.origin().map(airport -> " from " + airport).orElse("")
                + key.destination().map(airport -> " to " + airport).orElse("");
    }

    private static String days(Window days) {
        if (days.equals(Window.ALWAYS)) {
            return " on any date";
        }
        return days.firstIfLimited().map(day -> " from " + day).orElse("")
                + days.lastIfLimited().map(day -> " until " + day).orElse("");
    }
}
