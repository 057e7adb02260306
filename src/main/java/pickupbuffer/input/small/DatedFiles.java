package pickupbuffer.input.small;

import java.io.Reader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.IgnoredLine;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.input.small.SmallTable.Field;
import pickupbuffer.input.small.SmallTable.Line;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.DayMap;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Window;

/** The files whose lines are about a flight or an airport on some days: tables of minutes, and days to ignore. */
public final class DatedFiles {
    public static final int MAX_MINUTES = 1440;
    public static final Setting<String> IGNORE_DAYS = Setting.file("ignore-days");

    private static final Field FLIGHT = new Field("flight_number", "flight");
    private static final Field ORIGIN = new Field("origin");
    private static final Field AIRPORT = new Field("airport", "destination");
    private static final Field MINUTES = new Field("minutes");
    private static final Field FIRST_DAY = new Field("first_day");
    private static final Field LAST_DAY = new Field("last_day", "until");
    private static final Field NOTE = new Field("note", "notes");

    /** Codes are read as this run reads them. */
    private final RunConfig config;

    public DatedFiles(RunConfig config) {
        this.config = config;
    }

    public List<IgnoredLine> ignoredDays(String file, Reader text) {
        List<IgnoredLine> lines = new ArrayList<>();
        for (Line line : new SmallTable(file, text, FIRST_DAY, LAST_DAY)
                .linesOf(config.airports, AIRPORT, FLIGHT, FIRST_DAY, LAST_DAY, NOTE)) {
            days(line);
            lines.add(new IgnoredLine(airport(line), flight(line), line.date(FIRST_DAY), line.date(LAST_DAY)));
        }
        return lines;
    }

    /** No pickup over {@code --max-minutes} is believed, so such an override is taken for a typing mistake. */
    public List<MinutesLine> overrides(String file, Reader text) {
        return minutes(file, text, config.rules.maxMinutes);
    }

    public List<MinutesLine> baseline(String file, Reader text) {
        return minutes(file, text, MAX_MINUTES);
    }

    /** Two lines for the same flight or airport may overlap only before the as-of date. */
    private List<MinutesLine> minutes(String file, Reader text, int maxMinutes) {
        List<MinutesLine> lines = new ArrayList<>();
        Map<List<String>, DayMap<Long>> linesInForce = new HashMap<>();
        for (Line line : new SmallTable(file, text, MINUTES)
                .linesOf(config.airports, FLIGHT, AIRPORT, ORIGIN, MINUTES, FIRST_DAY, LAST_DAY, NOTE)) {
            String flight = flight(line);
            String origin = line.find(ORIGIN, this::published);
            String airport = airport(line);
            int minutes = line.get(MINUTES, Values.whole(0, MAX_MINUTES));
            if (flight == null && airport == null) {
                throw line.mistake("it names neither a flight_number nor an airport");
            }
            if (minutes > maxMinutes) {
                throw line.mistake(
                        minutes + " minutes is over --max-minutes (" + maxMinutes + "). Correct it, or raise that");
            }
            Window days = days(line);
            Window coming = new Window(Math.max(days.firstDay, config.rules.periods.asOf.toEpochDay()), days.lastDay);
            DayMap<Long> others =
                    linesInForce.computeIfAbsent(Arrays.asList(flight, origin, airport), unused -> new DayMap<>());
            others.firstDayIn(coming).ifPresent(day -> {
                throw line.mistake(
                        "line " + others.get(day) + " is for the same flight or airport, and both are in force on "
                                + LocalDate.ofEpochDay(day) + ". Keep one, or give them days that do not overlap");
            });
            others.put(days, line.number);
            String note = StringUtils.defaultIfEmpty(line.asTyped(NOTE), null);
            lines.add(new MinutesLine(
                    line.number, flight, origin, airport, line.date(FIRST_DAY), line.date(LAST_DAY), minutes, note));
        }
        return lines;
    }

    private static Window days(Line line) {
        Window days = Window.between(line.date(FIRST_DAY), line.date(LAST_DAY));
        if (days.firstDay > days.lastDay) {
            throw line.mistake("its first_day is after its last_day");
        }
        return days;
    }

    private String flight(Line line) {
        return line.find(FLIGHT, typed -> FlightNumber.text(config.aliases.operating(Airlines.require(typed))));
    }

    private String airport(Line line) {
        return line.find(AIRPORT, typed -> {
            Values.require(config.airports.find(Airports.requireCode(typed)) != null, "there is no such airport");
            return published(typed);
        });
    }

    private String published(String airport) {
        return AirportCode.text(config.airports.published(Airports.requireCode(airport)));
    }
}
