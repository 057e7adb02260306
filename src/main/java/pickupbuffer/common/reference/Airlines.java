package pickupbuffer.common.reference;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Map;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.FlightNumber;

/** Reads an airline's ICAO code as its IATA code, so that UAL12 is UA12. */
public final class Airlines {
    public static final Map<String, String> IATA_BY_ICAO = BundledTable.readPairs("airlines.csv");

    private static final IntIntHashMap PACKED = new IntIntHashMap();

    static {
        IATA_BY_ICAO.forEach((icao, iata) -> PACKED.put(pack(icao), pack(iata)));
    }

    private Airlines() {}

    /** The flight number as it is published. Three letters that are not in the table stay as they are. */
    public static long published(long number) {
        int airline = FlightNumber.airline(number);
        return airline < FlightNumber.FIRST_OF_THREE_LETTERS
                ? number
                : FlightNumber.withAirline(number, PACKED.getOrDefault(airline, airline));
    }

    /** For settings and small files, where anything but a flight number is a mistake. */
    public static long require(String typed) {
        long number = FlightNumber.parse(typed);
        Values.require(number != FlightNumber.NONE, "give a flight number such as AA100");
        return published(number);
    }

    /** As {@link #require}, as text. */
    public static String requireText(String typed) {
        return FlightNumber.text(require(typed));
    }

    /** An airline is packed as a part of a flight number, so any number serves. */
    private static int pack(String code) {
        return FlightNumber.airline(FlightNumber.parse(code + "1"));
    }
}
