package pickupbuffer.input.small;

import static java.util.stream.Collectors.toList;

import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pickupbuffer.avro.AirportRow;
import pickupbuffer.avro.Alias;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.input.small.SmallTable.Field;
import pickupbuffer.input.small.SmallTable.Line;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;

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
    public static List<AirportRow> airports(String file, Reader text) {
        Airports bundled = new Airports(Collections.emptyList(), Collections.emptyList());
        Map<Integer, AirportRow> byCode = new LinkedHashMap<>();
        for (Line line : new SmallTable(file, text, CODE, TIME_ZONE).lines()) {
            int code = bundled.published(line.get(CODE, Airports::requireCode));
            AirportRow known = bundled.find(code) == null ? new AirportRow("", "", "", "") : bundled.find(code).row;
            // NA is Namibia here, and not an empty cell.
            String country = line.asTyped(COUNTRY).equals("NA") ? "NA" : line.find(COUNTRY, CodeFiles::country);
            String icao = line.find(ICAO, typed -> AirportCode.text(Airports.requireCode(typed)));
            String zone = line.get(TIME_ZONE, ZoneClock::requireZone);
            icao = icao == null ? known.getIcao() : icao;
            country = country == null ? known.getCountry() : country;
            AirportRow row = new AirportRow(AirportCode.text(code), icao, country, zone);
            if (!row.equals(byCode.computeIfAbsent(code, unused -> row))) {
                throw line.mistake(row.getCode() + " is already on an earlier line, with other values. Keep one");
            }
        }
        return new ArrayList<>(byCode.values());
    }

    /** Follows each chain of aliases to its end, so that one look-up is enough. */
    public static List<Alias> aliases(String file, Reader text, Airports airports) {
        Map<Long, Long> next = new LinkedHashMap<>();
        for (Line line : new SmallTable(file, text, SOLD, OPERATING).linesOf(airports, SOLD, OPERATING)) {
            long sold = line.get(SOLD, Airlines::require);
            long operating = line.get(OPERATING, Airlines::require);
            if (next.getOrDefault(sold, operating) != operating) {
                throw line.mistake(FlightNumber.text(sold) + " is already an alias of "
                        + FlightNumber.text(next.get(sold)) + ". Keep one");
            }
            if (sold != operating) {
                if (endOfChain(operating, next) == sold) {
                    throw line.mistake(FlightNumber.text(sold) + " and " + FlightNumber.text(operating)
                            + " are aliases of each other. Keep the line that names the operating flight second");
                }
                next.put(sold, operating);
            }
        }
        return next.keySet().stream()
                .map(sold -> new Alias(FlightNumber.text(sold), FlightNumber.text(endOfChain(sold, next))))
                .collect(toList());
    }

    private static long endOfChain(long start, Map<Long, Long> next) {
        long number = start;
        while (next.containsKey(number)) {
            number = next.get(number);
        }
        return number;
    }

    private static String country(String text) {
        Values.require(text.matches("[A-Za-z]{2}"), "give a two-letter country code such as US");
        return text.toUpperCase(Locale.ROOT);
    }
}
