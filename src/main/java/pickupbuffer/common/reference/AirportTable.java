package pickupbuffer.common.reference;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pickupbuffer.avro.AirportRow;
import pickupbuffer.common.csv.SmallTable;
import pickupbuffer.common.csv.SmallTable.Field;
import pickupbuffer.common.csv.SmallTable.Line;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.AirportCode;

/** The bundled airports, and a user's additions and corrections. */
public final class AirportTable {
    public static final Setting<String> FILE = new Setting<>(
            "airports",
            "FILE",
            Values::text,
            "A CSV that adds or corrects airports: code and time_zone, and optionally icao and country.");

    private static final Field CODE = new Field("code", "iata", "airport");
    private static final Field ICAO = new Field("icao");
    private static final Field COUNTRY = new Field("country", "country_code");
    private static final Field TIME_ZONE = new Field("time_zone", "zone", "tz");

    private static final List<AirportRow> BUNDLED = BundledTable.read(
            "airports.csv", cells -> new AirportRow(cells.get(0), cells.get(1), cells.get(2), cells.get(3)));

    private AirportTable() {}

    /** The bundled rows, then the corrections, which win. */
    public static List<AirportRow> with(List<AirportRow> corrections) {
        List<AirportRow> rows = new ArrayList<>(BUNDLED);
        rows.addAll(corrections);
        return rows;
    }

    /** What a line leaves empty stays as bundled. */
    public static List<AirportRow> corrections(String file, String text) {
        Airports bundled = new Airports(BUNDLED);
        Map<Integer, AirportRow> byCode = new LinkedHashMap<>();
        for (Line line : new SmallTable(file, text, CODE, TIME_ZONE).lines()) {
            int code = bundled.published(line.get(CODE, Airports::requireCode));
            AirportRow known = bundled.find(code) == null
                    ? new AirportRow("", "", "", "")
                    : bundled.find(code).row();
            AirportRow row = new AirportRow(
                    AirportCode.text(code),
                    line.find(ICAO, Airports::requireCode)
                            .map(AirportCode::text)
                            .orElse(known.getIcao()),
                    line.find(COUNTRY, AirportTable::country).orElse(known.getCountry()),
                    line.get(TIME_ZONE, ZoneClock::requireZone));
            if (!row.equals(byCode.computeIfAbsent(code, unused -> row))) {
                throw line.mistake(row.getCode() + " is already on an earlier line, with other values. Keep one");
            }
        }
        return new ArrayList<>(byCode.values());
    }

    private static String country(String text) {
        Values.require(text.matches("[A-Za-z]{2}"), "give a two-letter country code such as US");
        return text.toUpperCase(Locale.ROOT);
    }
}
