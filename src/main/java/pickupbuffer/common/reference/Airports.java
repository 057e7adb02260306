package pickupbuffer.common.reference;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Route;

/** Finds an airport by its IATA or ICAO code. */
public final class Airports {
    /** From a code that an airport had, or also has, to the one that it is published under. */
    private static final Map<String, String> OTHER_CODES = BundledTable.readPairs("other-airport-codes.csv");

    private static final List<Airport> BUNDLED = BundledTable.read(
            "airports.csv", cells -> new Airport(cells.get(0), cells.get(1), cells.get(2), cells.get(3)));

    private static final int LONGEST_WITH_WORDS = 200;
    private static final Pattern NAME_AND_CODE =
            Pattern.compile("(?<name>[^(\\[【]+)[(\\[【](?<code>[A-Z]{3,4})[)\\]】](?<rest>.*)");
    /** With their punctuation, and Japanese's signs for a long vowel and between names. */
    private static final Pattern EAST_ASIAN_WORDS =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\u3000-\\u303Fー・]+");

    /** The user's own. Each replaces the bundled airport with the same code. */
    public final List<Airport> corrections;

    public final Borders borders;

    private final IntObjectHashMap<Airport> byPackedCode = new IntObjectHashMap<>(BUNDLED.size() * 2);

    public Airports(List<Airport> corrections, Borders borders) {
        this.corrections = Collections.unmodifiableList(new ArrayList<>(corrections));
        this.borders = borders;
        BUNDLED.forEach(this::add);
        corrections.forEach(this::add);
        OTHER_CODES.forEach((other, published) -> {
            if (!find(other).isPresent()) {
                find(published).ifPresent(airport -> addCode(other, airport));
            }
        });
    }

    public static Airports bundled() {
        return new Airports(Collections.emptyList(), Borders.BUNDLED);
    }

    /** The code may be in any spelling that {@link AirportCode} reads. */
    public Optional<Airport> find(String code) {
        return Optional.ofNullable(findPacked(AirportCode.parse(code)));
    }

    /**
     * A cell that people type, without the words around its code: Chinese, Japanese or Korean ones, or a name before a
     * known code in brackets. A terminal stays. Any other cell is given back as it is.
     */
    public String withoutWords(String typed) {
        if (AirportCode.parse(typed) != AirportCode.NONE || typed.length() > LONGEST_WITH_WORDS) {
            return typed;
        }
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        Matcher named = NAME_AND_CODE.matcher(text);
        if (named.matches()
                && find(named.group("code")).isPresent()
                && !isCode(named.group("name").trim())) {
            text = named.group("code") + " " + named.group("rest");
        }
        return StringUtils.normalizeSpace(EAST_ASIAN_WORDS.matcher(text).replaceAll(" "));
    }

    /** Rome and Nice have the length of a code, but are no airport's. */
    private boolean isCode(String name) {
        return find(name).isPresent() || name.matches("[A-Z]{3}");
    }

    /** For the path of a row. Null for an unknown code. */
    public Airport findPacked(int packedCode) {
        return byPackedCode.get(packedCode);
    }

    /** The clock at the destination of an {@link ArrivalKey} that got past the parser. */
    public ZoneClock clockAt(long arrivalKey) {
        return findPacked(ArrivalKey.destination(arrivalKey)).clock();
    }

    /** The IATA code of a known airport. Any other code is kept. */
    public int published(int packedCode) {
        Airport airport = findPacked(packedCode);
        return airport == null ? packedCode : airport.packedCode;
    }

    /** Every code that names an airport, in order. */
    public SortedMap<String, Airport> byEveryCode() {
        SortedMap<String, Airport> all = new TreeMap<>();
        byPackedCode.iterator().forEachRemaining(entry -> all.put(AirportCode.text(entry.key), entry.value));
        return all;
    }

    /** The flight with this {@link ArrivalKey} and origin. */
    public Flight flight(long arrivalKey, int packedOrigin) {
        int packedDestination = ArrivalKey.destination(arrivalKey);
        Route route = new Route(
                AirportCode.text(packedOrigin),
                AirportCode.text(packedDestination),
                kindOf(packedOrigin, packedDestination));
        return new Flight(ArrivalKey.flightNumberText(arrivalKey), route);
    }

    public ArrivalKind kindOf(String origin, String destination) {
        return kindOf(AirportCode.parse(origin), AirportCode.parse(destination));
    }

    /** For settings and small files, where anything but a code is a mistake. */
    public static int requireCode(String typed) {
        int code = AirportCode.parse(typed);
        Values.require(code != AirportCode.NONE, "give an airport code of three or four letters or digits");
        return code;
    }

    /** An unknown airport counts as international, the longer wait. */
    private ArrivalKind kindOf(int packedOrigin, int packedDestination) {
        Airport origin = findPacked(packedOrigin);
        Airport destination = findPacked(packedDestination);
        return origin == null || destination == null ? ArrivalKind.INTERNATIONAL : borders.kindOf(origin, destination);
    }

    private void add(Airport airport) {
        Airport replaced = byPackedCode.put(airport.packedCode, airport);
        if (replaced != null && replaced.packedCode == airport.packedCode) {
            addCode(replaced.icao, airport);
        }
        addCode(airport.icao, airport);
    }

    private void addCode(String code, Airport airport) {
        if (!code.isEmpty()) {
            byPackedCode.put(AirportCode.parse(code), airport);
        }
    }
}
