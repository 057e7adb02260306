package pickupbuffer.lookup;

import pickupbuffer.rules.Window;

/** One row of the serving table. Of the rows that match a booking, the one of least precedence answers it. */
public final class ServingRow {
    public final int precedence;
    public final MatchKey key;
    public final Window days;

    /** Whether a booking of this flight number and destination that gives no origin takes this row's. */
    public final boolean hasUsualOrigin;

    public final Recommendation recommendation;

    public ServingRow(
            int precedence, MatchKey key, Window days, boolean hasUsualOrigin, Recommendation recommendation) {
        this.precedence = precedence;
        this.key = key;
        this.days = days;
        this.hasUsualOrigin = hasUsualOrigin;
        this.recommendation = recommendation;
    }

    /** The same row under a number that the flight is also sold as. */
    ServingRow soldAs(String flightNumber) {
        return new ServingRow(precedence, key.withFlightNumber(flightNumber), days, hasUsualOrigin, recommendation);
    }
}
