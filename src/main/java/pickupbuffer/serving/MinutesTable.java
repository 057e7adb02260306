package pickupbuffer.serving;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.csv.SmallTable;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Window;

/** A user's own minutes for flights and airports: overrides, or the table that a backtest compares with. */
public final class MinutesTable {
    static final int MAX_MINUTES = 1440;

    private static final SmallTable.Field FLIGHT = new SmallTable.Field("flight_number", "flight");
    private static final SmallTable.Field ORIGIN = new SmallTable.Field("origin");
    private static final SmallTable.Field AIRPORT = new SmallTable.Field("airport", "destination");
    private static final SmallTable.Field MINUTES = new SmallTable.Field("minutes");
    private static final SmallTable.Field FIRST_DAY = new SmallTable.Field("first_day");
    private static final SmallTable.Field LAST_DAY = new SmallTable.Field("last_day", "until");
    private static final SmallTable.Field NOTE = new SmallTable.Field("note", "notes");

    /** Each target's lines, the earliest to end first. */
    private final Map<Target, List<MinutesLine>> byTarget = new HashMap<>();

    public MinutesTable(List<MinutesLine> lines) {
        lines.stream()
                .sorted(Comparator.comparingLong(line -> days(line).lastDay))
                .forEach(line -> byTarget.computeIfAbsent(target(line), unused -> new ArrayList<>())
                        .add(line));
    }

    public static List<MinutesLine> read(Settings settings, Setting<String> file, RunConfig config, Configuration conf)
            throws IOException {
        return SmallFiles.parse(settings, file, conf, (name, text) -> read(name, text, config));
    }

    /** Codes are read as the run reads them. Two lines for one target may overlap only before the as-of date. */
    private static List<MinutesLine> read(String file, String text, RunConfig config) {
        List<MinutesLine> lines = new ArrayList<>();
        Map<Target, List<MinutesLine>> earlier = new HashMap<>();
        for (SmallTable.Line line : new SmallTable(file, text, MINUTES)
                .allowingOnly(FLIGHT, AIRPORT, ORIGIN, MINUTES, FIRST_DAY, LAST_DAY, NOTE)
                .lines()) {
            MinutesLine read = parse(line, config);
            if (read.getFlightNumber() == null && read.getDestination() == null) {
                throw line.mistake("it names neither a flight_number nor an airport");
            }
            Window days = days(read);
            if (days.firstDay > days.lastDay) {
                throw line.mistake("its first_day is after its last_day");
            }
            List<MinutesLine> others = earlier.computeIfAbsent(target(read), unused -> new ArrayList<>());
            for (MinutesLine other : others) {
                long bothFrom = Math.max(
                        Math.max(days.firstDay, days(other).firstDay),
                        config.rules.periods.asOf().toEpochDay());
                if (bothFrom <= Math.min(days.lastDay, days(other).lastDay)) {
                    throw line.mistake("line " + other.getLine()
                            + " is for the same flight or airport, and both are in force on "
                            + LocalDate.ofEpochDay(bothFrom) + ". Keep one, or give them days that do not overlap");
                }
            }
            others.add(read);
            lines.add(read);
        }
        return lines;
    }

    /** The most specific line in force: a flight's before a route's, and that before an airport's. */
    public Optional<MinutesLine> find(Target booking, long day) {
        return covering(booking).stream()
                .filter(line -> days(line).contains(day))
                .findFirst();
    }

    /** The lines that cover it on some day, in the order that they win.  */
    public List<MinutesLine> covering(Target booking) {
        return byTarget.isEmpty()
                ? Collections.emptyList()
                : booking.covering().stream()
                        .flatMap(target -> byTarget.getOrDefault(target, Collections.emptyList()).stream())
                        .collect(toList());
    }

    public List<MinutesLine> lines() {
        return byTarget.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(MinutesLine::getLine))
                .collect(toList());
    }

    Set<Target> targets() {
        return byTarget.keySet();
    }

    static Target target(MinutesLine line) {
        return Target.key(line.getFlightNumber(), line.getOrigin(), line.getDestination(), null);
    }

    static Window days(MinutesLine line) {
        return Window.between(line.getFirstDay(), line.getLastDay());
    }

    private static MinutesLine parse(SmallTable.Line line, RunConfig config) {
        return new MinutesLine(
                line.number(),
                line.find(FLIGHT, Airlines::require)
                        .map(config.aliases::operating)
                        .map(FlightNumber::text)
                        .orElse(null),
                line.find(ORIGIN, Airports::requireCode)
                        .map(config.airports::published)
                        .map(AirportCode::text)
                        .orElse(null),
                line.find(AIRPORT, typed -> knownAirport(typed, config.airports))
                        .orElse(null),
                line.find(FIRST_DAY, Values::date).map(LocalDate::toString).orElse(null),
                line.find(LAST_DAY, Values::date).map(LocalDate::toString).orElse(null),
                line.get(MINUTES, Values.whole(0, MAX_MINUTES)),
                StringUtils.defaultIfEmpty(line.text(NOTE), null));
    }

    private static String knownAirport(String typed, Airports airports) {
        Airports.Airport airport = airports.find(Airports.requireCode(typed));
        Values.require(airport != null, "there is no such airport");
        return AirportCode.text(airport.code);
    }
}
