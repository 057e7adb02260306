package pickupbuffer.serving;

import java.util.Optional;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.rules.Flight;

/** What one flight's drivers get on a date, against the previous date. */
public final class FlightChange {
    public final Flight flight;

    /** Empty if the flight is new. */
    public final Optional<Integer> minutesBefore;

    /** Empty if the flight is gone. */
    public final Optional<Recommendation> now;

    public final long orders;

    FlightChange(Flight flight, Optional<Integer> minutesBefore, Optional<Recommendation> now, long orders) {
        this.flight = flight;
        this.minutesBefore = minutesBefore;
        this.now = now;
        this.orders = orders;
    }

    /** For a flight that both dates have. */
    public int minutesMoved() {
        return now.get().minutes - minutesBefore.get();
    }
}
