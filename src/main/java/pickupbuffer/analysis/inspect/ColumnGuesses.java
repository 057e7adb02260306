package pickupbuffer.analysis.inspect;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import pickupbuffer.common.Lists;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.MissingColumnException;

/**
 * Guesses from their names which of a file's columns are ours. Only {@code inspect} guesses, and a person then checks.
 */
public final class ColumnGuesses {
    private static final String FLIGHT = "flight|flt|航班";
    private static final String SCHEDULED = "sched\\w*|plan\\w*|sta|due|计划";
    private static final String ACTUAL = "act|actual|real|ata|landed|touchdown|实际";
    private static final String LANDING = "arr|arriv\\w*|land\\w*|in|到达|落地";
    private static final String DEPARTURE = "dep|depart\\w*|出发|起飞";
    private static final String AIRPORT = "airport|apt|iata|icao|port|station|机场";
    private static final String TIME = "time|ts|at|dt|date|datetime|timestamp|时间";
    private static final String PICKUP = "pickup|pick|picked|board\\w*|onboard|pob|met|上车";
    private static final String DRIVER = "driver|chauffeur|司机";

    /** The most telling come first, and each name is given out once. */
    private static final List<Guess> GUESSES = Arrays.asList(
            new Guess(Column.DRIVER_ARRIVED, "id|name|phone", DRIVER, "arr|arriv\\w*|onsite|site|到达"),
            new Guess(Column.SCHEDULED_LANDING, DEPARTURE + "|" + PICKUP, SCHEDULED, LANDING),
            new Guess(Column.ACTUAL_LANDING, DEPARTURE + "|" + PICKUP, ACTUAL, LANDING),
            new Guess(Column.SCHEDULED_LANDING, DEPARTURE + "|" + PICKUP, SCHEDULED),
            new Guess(Column.ACTUAL_LANDING, DEPARTURE + "|" + PICKUP, ACTUAL),
            new Guess(Column.PICKUP_TIME, "", ACTUAL, PICKUP),
            new Guess(Column.PICKUP_TIME, SCHEDULED + "|booked|request\\w*", PICKUP, TIME),
            new Guess(Column.UPDATED_AT, "by", "upd\\w*|modif\\w*|changed|mtime|更新"),
            new Guess(Column.ORIGIN, TIME, DEPARTURE + "|from|orig\\w*", AIRPORT),
            new Guess(Column.DESTINATION, TIME, LANDING + "|to|dest\\w*", AIRPORT),
            new Guess(Column.ORIGIN, TIME + "|address|city", DEPARTURE + "|from|orig\\w*"),
            new Guess(Column.DESTINATION, TIME + "|address|city", AIRPORT + "|arr|to|dest\\w*"),
            new Guess(Column.FLIGHT_NUMBER, TIME, FLIGHT, "no|nr|num|number|code|iata|号"),
            new Guess(Column.FLIGHT_NUMBER, TIME + "|status|type", FLIGHT + "|flightno|fltno"),
            new Guess(Column.ACTUAL_LANDING, SCHEDULED + "|" + DRIVER + "|est\\w*|terminal|gate|city", LANDING),
            new Guess(Column.PICKUP_TIME, SCHEDULED + "|booked|address|location|point", PICKUP),
            new Guess(
                    Column.ORDER_ID,
                    "",
                    "order|booking|reservation|ride|trip|job|订单",
                    "id|no|nr|number|ref\\w*|code|号"),
            new Guess(Column.ORDER_ID, "customer|user|passenger|vehicle|flight|" + DRIVER, "id|uuid|ref\\w*"),
            new Guess(Column.STATUS, FLIGHT + "|pay\\w*", "status|state|状态"));

    /** A column of ours, and the words that a name for it has and has not. */
    private static final class Guess {
        final Column column;
        final List<Pattern> wanted;
        final Optional<Pattern> unwanted;

        Guess(Column column, String unwanted, String... wanted) {
            this.column = column;
            this.unwanted =
                    Optional.of(unwanted).filter(words -> !words.isEmpty()).map(Guess::anyOf);
            this.wanted = Lists.map(Arrays.asList(wanted), Guess::anyOf);
        }

        boolean fits(String name) {
            String words = name.replaceAll("(?<=[a-z])(?=[A-Z])|_", " ").toLowerCase(Locale.ROOT);
            return wanted.stream().allMatch(word -> word.matcher(words).find())
                    && !unwanted.filter(word -> word.matcher(words).find()).isPresent();
        }

        private static Pattern anyOf(String words) {
            return Pattern.compile("(?<![a-z])(?:" + words + ")(?![a-z])");
        }
    }

    private ColumnGuesses() {}

    /** The likeliest name for each of our columns that was not found, where there is one. */
    public static Map<Column, String> of(MissingColumnException missing) {
        Map<Column, String> guessed = new EnumMap<>(Column.class);
        for (Guess guess : GUESSES) {
            boolean isOpen = missing.table.columns().contains(guess.column) && !missing.found.contains(guess.column);
            if (isOpen && !guessed.containsKey(guess.column)) {
                missing.unread.stream()
                        .filter(name -> !guessed.containsValue(name) && guess.fits(name))
                        .findFirst()
                        .ifPresent(name -> guessed.put(guess.column, name));
            }
        }
        return guessed;
    }
}
