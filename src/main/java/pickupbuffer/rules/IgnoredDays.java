package pickupbuffer.rules;

import java.util.HashMap;
import java.util.Map;

/** The days whose orders are left out, for a flight number, a destination, both or neither. */
public final class IgnoredDays {
    /** By {@link ArrivalKey}, in which an empty half matches any. */
    private final Map<Long, DayMap<Boolean>> byKey = new HashMap<>();

    public void add(long flightNumber, int destination, Window days) {
        byKey.computeIfAbsent(ArrivalKey.of(flightNumber, destination), unused -> new DayMap<>())
                .put(days, true);
    }

    /** With an empty flight number or destination, only the lines that leave it empty too apply. */
    public boolean cover(long flightNumber, int destination, long day) {
        return !byKey.isEmpty()
                && (has(flightNumber, destination, day)
                        || has(flightNumber, AirportCode.NONE, day)
                        || has(FlightNumber.NONE, destination, day)
                        || has(FlightNumber.NONE, AirportCode.NONE, day));
    }

    private boolean has(long flightNumber, int destination, long day) {
        DayMap<Boolean> days = byKey.get(ArrivalKey.of(flightNumber, destination));
        return days != null && days.get(day) != null;
    }
}
