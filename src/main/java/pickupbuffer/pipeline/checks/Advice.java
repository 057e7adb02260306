package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.OutcomeCounts;

/** Phrases that the messages of several checks share. */
final class Advice {
    private static final int MAX_LINES = 10;

    private Advice() {}

    /**
     * Lines for the user to paste into the file of days to ignore. It starts with a space, and must end the message.
     */
    static String ignoreDays(String condition, List<String> lines) {
        return " If " + condition + ", add to --ignore-days, under airport,flight_number,first_day,last_day,note:"
                + lines.stream().limit(MAX_LINES).map(line -> "\n  " + line).collect(joining());
    }

    static String ifClosed(Collection<String> airports) {
        return airports.isEmpty()
                ? ""
                : ignoreDays("you have left an airport", Lists.map(airports, Advice::closedLine));
    }

    /** The line that leaves out all of an airport's orders. */
    static String closedLine(String airport) {
        return airport + ",,,,closed";
    }

    /** The line that leaves out an airport's orders from before the last week. */
    static String changedLine(String airport, Window window) {
        return airport + ",,," + window.last().minusDays(DestinationStats.RECENT_DAYS) + ",changed";
    }

    static String withMedians(List<DestinationStats> airports) {
        return Words.list(
                airports.stream().map(airport -> airport.code + " (median " + airport.medianMinutes() + " min)"));
    }

    /** What to check when orders have no landing. The counts are those of the flights table, if there is one. */
    static String onMissingLandings(Optional<OutcomeCounts> flightRows) {
        if (!flightRows.isPresent()) {
            return "Check actual_landing.";
        }
        OutcomeCounts flights = flightRows.get();
        if (Limits.isOver(flights.of(Outcome.NO_FLIGHT), 50, flights.read())) {
            return "The flights table's rows are " + flights.describe() + ". Check which column is read as its"
                    + " flight_number: an airline and a number in two columns are --flights-column flight_number=A+B.";
        }
        if (Limits.isOver(flights.of(Outcome.EXCLUDED), 50, flights.read())) {
            return "Most of the flights table is excluded. Check --flights-where and its deleted column.";
        }
        return "Check that the flights table covers these flights and dates. Codeshares need --aliases.";
    }
}
