package pickupbuffer.common.reference;

import static java.util.stream.Collectors.groupingBy;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.rules.FlightNumber;

/** Codeshares: the operating flight number behind each sold one, so that one aircraft is one flight. */
public final class Aliases {
    public static final Aliases NONE = new Aliases(Collections.emptyMap());

    public final Map<String, String> operatingBySold;

    private final LongLongHashMap packed = new LongLongHashMap();

    public Aliases(Map<String, String> operatingBySold) {
        this.operatingBySold = Collections.unmodifiableMap(new LinkedHashMap<>(operatingBySold));
        operatingBySold.forEach(
                (sold, operating) -> packed.put(FlightNumber.parse(sold), FlightNumber.parse(operating)));
    }

    /** Both are packed as a {@link FlightNumber}. A number that is no codeshare stays as it is. */
    public long operating(long sold) {
        return packed.isEmpty() ? sold : packed.getOrDefault(sold, sold);
    }

    /** The other numbers that each operating one is sold under. */
    public Map<String, List<String>> soldByOperating() {
        return operatingBySold.keySet().stream()
                .sorted(Comparator.comparingLong(FlightNumber::parse))
                .collect(groupingBy(operatingBySold::get));
    }
}
