package pickupbuffer.common.reference;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.avro.Alias;
import pickupbuffer.common.csv.SmallTable;
import pickupbuffer.common.csv.SmallTable.Field;
import pickupbuffer.common.csv.SmallTable.Line;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.FlightNumber;

/** Codeshares: the operating flight number behind each sold one, so that one aircraft is one flight. */
public final class Aliases {
    public static final Setting<String> FILE =
            new Setting<>("aliases", "FILE", Values::text, "A CSV of codeshares, with the columns sold and operating.");

    private static final Field SOLD = new Field("sold", "sold_flight_number", "alias", "marketing", "flight_number");
    private static final Field OPERATING = new Field("operating", "operating_flight_number", "operated_as");

    private final LongLongHashMap operatingBySold = new LongLongHashMap();

    public Aliases(List<Alias> aliases) {
        for (Alias alias : aliases) {
            operatingBySold.put(FlightNumber.parse(alias.getSold()), FlightNumber.parse(alias.getOperating()));
        }
    }

    public long operating(long sold) {
        return operatingBySold.isEmpty() ? sold : operatingBySold.getOrDefault(sold, sold);
    }

    /** The other numbers that each operating one is sold under. */
    public Map<Long, List<Long>> soldByOperating() {
        return Arrays.stream(operatingBySold.keys().toArray())
                .filter(sold -> operating(sold) != sold)
                .sorted()
                .boxed()
                .collect(groupingBy(this::operating));
    }

    /** Follows each chain of aliases to its end, so that one look-up is enough. */
    public static List<Alias> read(String file, String text) {
        Map<Long, Long> next = new LinkedHashMap<>();
        for (Line line : new SmallTable(file, text, SOLD, OPERATING).lines()) {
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
}
