package pickupbuffer.common.reference;

import static java.util.stream.Collectors.toMap;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.AirportRow;
import pickupbuffer.avro.BorderMember;
import pickupbuffer.avro.Code;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;

/** Finds an airport by its IATA or ICAO code. Not thread-safe. */
public final class Airports {
    /** Codes that an airport had or also has, each with the one that it is published under. */
    private static final List<List<String>> OTHER_CODES = BundledTable.read("other-airport-codes.csv", cells -> cells);

    /** Countries that share an area with no border control, and airports with US preclearance. */
    public static final List<BorderMember> BORDERS =
            BundledTable.read("borders.csv", cells -> new BorderMember(cells.get(0), cells.get(1)));

    private static final List<AirportRow> BUNDLED = BundledTable.read(
            "airports.csv", cells -> new AirportRow(cells.get(0), cells.get(1), cells.get(2), cells.get(3)));

    private final IntObjectHashMap<Airport> byCode = new IntObjectHashMap<>(BUNDLED.size() * 2);
    private final Map<String, String> areas;
    private final Map<String, ZoneClock> clocks = new HashMap<>();

    /** One airport, under the code that is published. */
    public final class Airport {
        public final int code;
        public final AirportRow row;
        private ZoneClock clock;

        private Airport(AirportRow row) {
            this.row = row;
            code = AirportCode.parse(row.getCode());
        }

        public ZoneClock clock() {
            if (clock == null) {
                clock = clocks.computeIfAbsent(row.getTimeZone(), ZoneClock::new);
            }
            return clock;
        }

        /** Null if its country is unknown. */
        String area() {
            return row.getCountry().isEmpty() ? null : areas.getOrDefault(row.getCountry(), row.getCountry());
        }
    }

    /** A correction replaces the bundled airport with the same code. */
    public Airports(List<AirportRow> corrections, List<BorderMember> borders) {
        areas = borders.stream().collect(toMap(BorderMember::getCode, BorderMember::getArea));
        List<AirportRow> rows = new ArrayList<>(BUNDLED);
        rows.addAll(corrections);
        for (AirportRow row : rows) {
            Airport airport = new Airport(row);
            Airport replaced = byCode.put(airport.code, airport);
            if (replaced != null && replaced.code == airport.code) {
                link(replaced.row.getIcao(), airport);
            }
            link(row.getIcao(), airport);
        }
        for (List<String> codes : OTHER_CODES) {
            if (!byCode.containsKey(AirportCode.parse(codes.get(0)))) {
                link(codes.get(0), find(AirportCode.parse(codes.get(1))));
            }
        }
    }

    /** Null for an unknown code. */
    public Airport find(int code) {
        return byCode.get(code);
    }

    /** The clock at the destination of an {@link ArrivalKey} that got past the parser. */
    public ZoneClock clockAt(long key) {
        return byCode.get(ArrivalKey.destination(key)).clock();
    }

    /** The IATA code of a known airport. Any other code is kept. */
    public int published(int code) {
        Airport airport = byCode.get(code);
        return airport == null ? code : airport.code;
    }

    /** Every code that names an airport. */
    public Stream<Code> codes() {
        return Arrays.stream(byCode.keys().toArray()).sorted().mapToObj(code -> {
            AirportRow row = find(code).row;
            String country = StringUtils.defaultIfEmpty(row.getCountry(), null);
            String area = find(code).area();
            String preclearsFor = areas.get(row.getCode());
            return new Code(
                    "airport", AirportCode.text(code), row.getCode(), country, area, preclearsFor, row.getTimeZone());
        });
    }

    /** The flight with this {@link ArrivalKey} and origin. */
    public Flight flight(long key, int origin) {
        String number = FlightNumber.text(ArrivalKey.flightNumber(key));
        int destination = ArrivalKey.destination(key);
        boolean international = isInternational(origin, destination);
        return new Flight(number, AirportCode.text(origin), AirportCode.text(destination), international);
    }

    /** Whether passengers pass border control on landing. An unknown country counts as that, the longer wait. */
    public boolean isInternational(int origin, int destination) {
        Airport from = find(origin);
        String area = find(destination) == null ? null : find(destination).area();
        boolean known = from != null && area != null;
        return !known || !(area.equals(from.area()) || area.equals(areas.get(from.row.getCode())));
    }

    private void link(String icao, Airport airport) {
        if (!icao.isEmpty()) {
            byCode.put(AirportCode.parse(icao), airport);
        }
    }

    /** For settings and small files, where anything but a code is a mistake. */
    public static int requireCode(String typed) {
        int code = AirportCode.parse(typed);
        Values.require(code != AirportCode.NONE, "give an airport code of three or four letters or digits");
        return code;
    }
}
