package pickupbuffer.common.reference;

import static java.util.stream.Collectors.groupingBy;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import pickupbuffer.avro.Alias;
import pickupbuffer.rules.FlightNumber;

/** Codeshares: the operating flight number behind each sold one, so that one aircraft is one flight. */
public final class Aliases {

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
        LongStream sold = Arrays.stream(operatingBySold.keys().toArray()).sorted();
        return sold.filter(number -> operating(number) != number).boxed().collect(groupingBy(this::operating));
    }
}
