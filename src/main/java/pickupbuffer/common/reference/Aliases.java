package pickupbuffer.common.reference;

import static java.util.stream.Collectors.groupingBy;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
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
        return Arrays.stream(operatingBySold.keys().toArray())
                .filter(sold -> operating(sold) != sold)
                .sorted()
                .boxed()
                .collect(groupingBy(this::operating));
    }
}
