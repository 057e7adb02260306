package pickupbuffer.common.reference;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.List;
import pickupbuffer.avro.Code;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.FlightNumber;

/** Reads an airline's ICAO code as its IATA code, so that UAL12 is UA12. */
public final class Airlines {
    private static final IntIntHashMap IATA_BY_ICAO = new IntIntHashMap();

    public static final List<Code> CODES = BundledTable.read(
            "airlines.csv", cells -> new Code("airline", cells.get(0), cells.get(1), null, null, null, null));

    static {
        CODES.forEach(code -> IATA_BY_ICAO.put(airline(code.getCode()), airline(code.getPublished())));
    }

    private Airlines() {}

    /** The flight number as it is published. Three letters that are not in the table stay as they are. */
    public static long published(long number) {
        int airline = FlightNumber.airline(number);
        return airline < FlightNumber.FIRST_OF_THREE_LETTERS
                ? number
                : FlightNumber.withAirline(number, IATA_BY_ICAO.getOrDefault(airline, airline));
    }

    /** For settings and small files, where anything but a flight number is a mistake. */
    public static long require(String typed) {
        long number = FlightNumber.parse(typed);
        Values.require(number != FlightNumber.NONE, "give a flight number such as AA100");
        return published(number);
    }

    private static int airline(String code) {
        return FlightNumber.airline(FlightNumber.parse(code + "1"));
    }
}
