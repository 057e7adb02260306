package pickupbuffer.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pickupbuffer.avro.AirportRow;
import pickupbuffer.csv.CsvRecords;
import pickupbuffer.csv.Dialect;
import pickupbuffer.csv.SmallTable;
import pickupbuffer.csv.SmallTable.Field;
import pickupbuffer.csv.SmallTable.Line;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.settings.Setting;
import pickupbuffer.settings.Values;

/** The bundled airports, and a user's additions and corrections. */
public final class AirportTable {
    public static final Setting<String> FILE = Setting.optional(
            "airports",
            "FILE",
            Values::text,
            "A CSV that adds or corrects airports: code and time_zone, and optionally icao and country.");

    private static final Field CODE = new Field("code", "iata", "airport");
    private static final Field ICAO = new Field("icao");
    private static final Field COUNTRY = new Field("country", "country_code");
    private static final Field TIME_ZONE = new Field("time_zone", "zone", "tz");

    private AirportTable() {}

    /** The bundled rows, then the corrections, which win. */
    public static List<AirportRow> with(List<AirportRow> corrections) throws IOException {
        List<AirportRow> rows = new ArrayList<>();
        try (Reader text = new InputStreamReader(AirportTable.class.getResourceAsStream("airports.csv"), UTF_8)) {
            CsvRecords records = new CsvRecords(text, Dialect.COMMA);
            records.next();
            while (records.next()) {
                List<String> cells = records.texts();
                rows.add(new AirportRow(cells.get(0), cells.get(1), cells.get(2), cells.get(3)));
            }
        }
        rows.addAll(corrections);
        return rows;
    }

    /** What a line leaves empty stays as bundled. */
    public static List<AirportRow> corrections(String file, String text) throws IOException {
        Airports bundled = new Airports(with(Collections.emptyList()));
        Map<Integer, AirportRow> byCode = new LinkedHashMap<>();
        for (Line line : new SmallTable(file, text, CODE, TIME_ZONE).lines()) {
            int code = bundled.published(line.get(CODE, AirportCode::require));
            AirportRow known = bundled.find(code) == null
                    ? new AirportRow("", "", "", "")
                    : bundled.find(code).row();
            AirportRow row = new AirportRow(
                    AirportCode.text(code),
                    line.find(ICAO, AirportCode::require).map(AirportCode::text).orElse(known.getIcao()),
                    line.find(COUNTRY, AirportTable::country).orElse(known.getCountry()),
                    line.get(TIME_ZONE, Values::zone).getId());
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
