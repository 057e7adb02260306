package pickupbuffer.input.small;

import java.io.Reader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pickupbuffer.common.Lists;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.small.SmallTable.Field;
import pickupbuffer.input.small.SmallTable.Line;
import pickupbuffer.input.table.FlagText;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.DayMap;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** The files whose lines are about a flight or an airport on some days: tables of minutes, and days to ignore. */
public final class DatedFiles {

    public static final Setting<String> IGNORE_DAYS = Setting.file("ignore-days");

    private static final Field FLIGHT = new Field("flight_number", "flight");
    private static final Field ORIGIN = new Field("origin");
    private static final Field AIRPORT = new Field("airport", "destination");
    private static final Field INTERNATIONAL = new Field("international");
    private static final Field TERMINAL = new Field("terminal");
    private static final Field MINUTES = new Field("minutes");
    private static final Field FIRST_DAY = new Field("first_day");
    private static final Field LAST_DAY = new Field("last_day", "until");
    private static final Field NOTE = new Field("note", "notes");

    private final Rules rules;
    private final Airports airports;
    private final Aliases aliases;

    /** Codes are read as a run with these airports and aliases reads them. */
    public DatedFiles(Rules rules, Airports airports, Aliases aliases) {
        this.rules = rules;
        this.airports = airports;
        this.aliases = aliases;
    }

    public static DatedFiles of(RunConfig config) {
        return new DatedFiles(config.rules, config.airports, config.aliases);
    }

    public IgnoredDays ignoredDays(String file, Reader text) {
        List<Line> lines = new SmallTable(file, text, FIRST_DAY, LAST_DAY)
                .linesOf(airports, AIRPORT, FLIGHT, FIRST_DAY, LAST_DAY, NOTE);
        return new IgnoredDays(
                Lists.map(lines, line -> new IgnoredDays.Line(airport(line), flightNumber(line), days(line))));
    }

    /** No pickup over {@code --max-minutes} is believed, so such an override is taken for a typing mistake. */
    public List<FixedMinutes> overrides(String file, Reader text) {
        return tableOfMinutes(file, text, rules.maxMinutes);
    }

    public List<FixedMinutes> baseline(String file, Reader text) {
        return tableOfMinutes(file, text, Times.MINUTES_PER_DAY);
    }

    private List<FixedMinutes> tableOfMinutes(String file, Reader text, int maxMinutes) {
        List<FixedMinutes> table = new ArrayList<>();
        Map<MatchKey, DayMap<FixedMinutes>> earlierLines = new HashMap<>();
        List<Line> lines = new SmallTable(file, text, MINUTES)
                .linesOf(airports, FLIGHT, AIRPORT, ORIGIN, INTERNATIONAL, MINUTES, FIRST_DAY, LAST_DAY, NOTE);
        for (Line line : lines) {
            FixedMinutes fixed = fixedMinutes(line, maxMinutes);
            DayMap<FixedMinutes> sameKey = earlierLines.computeIfAbsent(fixed.key, unused -> new DayMap<>());
            requireNoOverlap(line, fixed.days, sameKey);
            sameKey.put(fixed.days, fixed);
            table.add(fixed);
        }
        return table;
    }

    private FixedMinutes fixedMinutes(Line line, int maxMinutes) {
        refuseTerminal(line);
        MatchKey key = keyOf(line);
        int minutes = line.get(MINUTES, Values.whole(0, Times.MINUTES_PER_DAY));
        if (minutes > maxMinutes) {
            throw line.mistake(
                    minutes + " minutes is over --max-minutes (" + maxMinutes + "). Correct it, or raise that");
        }
        Optional<String> note = Optional.of(line.asTyped(NOTE)).filter(typed -> !typed.isEmpty());
        return new FixedMinutes(line.number, key, days(line), minutes, note);
    }

    private MatchKey keyOf(Line line) {
        MatchKey codes = MatchKey.of(flightNumber(line), line.find(ORIGIN, this::publishedCode), airport(line));
        Optional<ArrivalKind> kind = line.find(INTERNATIONAL, DatedFiles::kind);
        if (!kind.isPresent()) {
            if (!codes.has(MatchKey.Part.FLIGHT_NUMBER) && !codes.has(MatchKey.Part.DESTINATION)) {
                throw line.mistake("it names neither a flight_number nor an airport, and international is empty");
            }
            return codes;
        }
        if (codes.has(MatchKey.Part.FLIGHT_NUMBER) || codes.has(MatchKey.Part.ORIGIN)) {
            throw line.mistake("international goes with an airport or alone, and not with a flight_number or an origin."
                    + " Leave it empty on this line");
        }
        return codes.withKind(kind.get());
    }

    private static ArrivalKind kind(String flag) {
        Values.require(
                FlagText.isTrue(flag) || FlagText.isFalse(flag), "give true or false, or leave it empty for both");
        return ArrivalKind.of(FlagText.isTrue(flag));
    }

    /** Orders are not told apart by terminal, so the line would silently cover the others too. */
    private void refuseTerminal(Line line) {
        boolean inAirportCell = line.find(AIRPORT, typed -> AirportCode.namesTerminal(airports.withoutWords(typed)))
                .orElse(false);
        if (inAirportCell || line.find(TERMINAL, Function.identity()).isPresent()) {
            throw line.mistake(
                    "it names a terminal, but would apply to the whole airport. Take the terminal out, or give"
                            + " a line for each of its flights");
        }
    }

    /** Two lines for the same flight or airport may overlap only before the as-of date. */
    private void requireNoOverlap(Line line, Window days, DayMap<FixedMinutes> sameKey) {
        Optional<LocalDate> shared = sameKey.firstDayIn(days.intersect(Window.from(rules.periods.asOf)));
        if (shared.isPresent()) {
            long otherLine = sameKey.get(shared.get()).get().lineNumber;
            throw line.mistake("line " + otherLine + " is for the same flight or airport, and both are in force on "
                    + shared.get() + ". Keep one, or give them days that do not overlap");
        }
    }

    private static Window days(Line line) {
        Window days = Window.between(line.date(FIRST_DAY), line.date(LAST_DAY));
        if (days.isEmpty()) {
            throw line.mistake("its first_day is after its last_day");
        }
        return days;
    }

    private Optional<String> flightNumber(Line line) {
        return line.find(FLIGHT, typed -> FlightNumber.text(aliases.operating(Airlines.require(typed))));
    }

    private Optional<String> airport(Line line) {
        return line.find(AIRPORT, typed -> {
            String code = publishedCode(typed);
            Values.require(airports.find(code).isPresent(), "there is no such airport");
            return code;
        });
    }

    private String publishedCode(String typed) {
        return AirportCode.text(airports.published(Airports.requireCode(airports.withoutWords(typed))));
    }
}
