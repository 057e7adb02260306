package pickupbuffer.input.small;

import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airport;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.input.small.SmallTable.Field;
import pickupbuffer.input.small.SmallTable.Line;
import pickupbuffer.rules.AirportCode;

/** The user's own airports and codeshares. */
public final class CodeFiles {
    public static final Setting<String> AIRPORTS = Setting.file("airports");
    public static final Setting<String> ALIASES = Setting.file("aliases");

    private static final Field CODE = new Field("code", "iata", "airport");
    private static final Field ICAO = new Field("icao");
    private static final Field COUNTRY = new Field("country", "country_code");
    private static final Field TIME_ZONE = new Field("time_zone", "zone", "tz");
    private static final Field SOLD = new Field("sold", "sold_flight_number", "alias", "marketing", "flight_number");
    private static final Field OPERATING = new Field("operating", "operating_flight_number", "operated_as");

    private CodeFiles() {}

    /** What a line leaves empty stays as bundled. */
    public static List<Airport> airports(String file, Reader text) {
        Airports bundled = Airports.bundled();
        Map<String, Airport> byCode = new LinkedHashMap<>();
        for (Line line : new SmallTable(file, text, CODE, TIME_ZONE).lines()) {
            Airport airport = airportOn(line, bundled);
            Airport earlier = byCode.putIfAbsent(airport.code, airport);
            if (earlier != null && !earlier.equals(airport)) {
                throw line.mistake(airport.code + " is already on an earlier line, with other values. Keep one");
            }
        }
        return new ArrayList<>(byCode.values());
    }

    private static Airport airportOn(Line line, Airports bundled) {
        String code = line.get(CODE, CodeFiles::airportCode);
        Airport known = bundled.find(code).orElse(new Airport(code, "", "", ""));
        // NA is Namibia here, and not an empty cell.
        String country = line.asTyped(COUNTRY).equals("NA")
                ? "NA"
                : line.find(COUNTRY, CodeFiles::country).orElse(known.country);
        String icao = line.find(ICAO, CodeFiles::airportCode).orElse(known.icao);
        return new Airport(known.code, icao, country, line.get(TIME_ZONE, ZoneClock::requireZone));
    }

    /** Follows each chain of aliases to its end, so that one look-up is enough. */
    public static Aliases aliases(String file, Reader text, Airports airports) {
        Map<String, String> next = new LinkedHashMap<>();
        for (Line line : new SmallTable(file, text, SOLD, OPERATING).linesOf(airports, SOLD, OPERATING)) {
            String sold = line.get(SOLD, Airlines::requireText);
            String operating = line.get(OPERATING, Airlines::requireText);
            if (!next.getOrDefault(sold, operating).equals(operating)) {
                throw line.mistake(sold + " is already an alias of " + next.get(sold) + ". Keep one");
            }
            if (sold.equals(operating)) {
                continue;
            }
            if (endOfChain(operating, next).equals(sold)) {
                throw line.mistake(sold + " and " + operating
                        + " are aliases of each other. Keep the line that names the operating flight second");
            }
            next.put(sold, operating);
        }
        next.replaceAll((sold, operating) -> endOfChain(operating, next));
        return new Aliases(next);
    }

    private static String endOfChain(String start, Map<String, String> next) {
        String number = start;
        while (next.containsKey(number)) {
            number = next.get(number);
        }
        return number;
    }

    private static String airportCode(String typed) {
        return AirportCode.text(Airports.requireCode(typed));
    }

    private static String country(String text) {
        Values.require(text.matches("[A-Za-z]{2}"), "give a two-letter country code such as US");
        return text.toUpperCase(Locale.ROOT);
    }
}
