package pickupbuffer.rules;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The days whose orders are left out, for a flight number, a destination, both or neither. */
public final class IgnoredDays {
    public static final IgnoredDays NONE = new IgnoredDays(Collections.emptyList());

    /** One line of {@code --ignore-days}. A part that is empty is no limit. */
    public static final class Line {
        public final Optional<String> airport;
        public final Optional<String> flightNumber;
        public final Window days;

        public Line(Optional<String> airport, Optional<String> flightNumber, Window days) {
            this.airport = airport;
            this.flightNumber = flightNumber;
            this.days = days;
        }

        @Override
        public boolean equals(Object other) {
            if (!(other instanceof Line)) {
                return false;
            }
            Line that = (Line) other;
            return airport.equals(that.airport) && flightNumber.equals(that.flightNumber) && days.equals(that.days);
        }

        @Override
        public int hashCode() {
            return Objects.hash(airport, flightNumber, days);
        }
    }

    public final List<Line> lines;

    /** By {@link ArrivalKey}, in which an empty half matches any. */
    private final Map<Long, DayMap<Line>> byKey = new HashMap<>();

    public IgnoredDays(List<Line> lines) {
        this.lines = Collections.unmodifiableList(new ArrayList<>(lines));
        for (Line line : lines) {
            long number = line.flightNumber.map(FlightNumber::parse).orElse(FlightNumber.NONE);
            int airport = line.airport.map(AirportCode::parse).orElse(AirportCode.NONE);
            byKey.computeIfAbsent(ArrivalKey.of(number, airport), unused -> new DayMap<>())
                    .put(line.days, line);
        }
    }

    /** Whether a line names neither an airport nor a flight number, and covers the day. */
    public boolean coverEverywhere(LocalDate date) {
        return has(FlightNumber.NONE, AirportCode.NONE, date.toEpochDay());
    }

    /** Whether the day is left out for all of the airport's flights. */
    public boolean coverAirport(String airport, LocalDate date) {
        return coverEverywhere(date) || has(FlightNumber.NONE, AirportCode.parse(airport), date.toEpochDay());
    }

    boolean coverOrder(long arrivalKey, long epochDay) {
        if (lines.isEmpty()) {
            return false;
        }
        long number = ArrivalKey.flightNumber(arrivalKey);
        int destination = ArrivalKey.destination(arrivalKey);
        return has(number, destination, epochDay)
                || has(number, AirportCode.NONE, epochDay)
                || has(FlightNumber.NONE, destination, epochDay)
                || has(FlightNumber.NONE, AirportCode.NONE, epochDay);
    }

    private boolean has(long flightNumber, int destination, long epochDay) {
        DayMap<Line> days = byKey.get(ArrivalKey.of(flightNumber, destination));
        return days != null && days.covers(epochDay);
    }
}
