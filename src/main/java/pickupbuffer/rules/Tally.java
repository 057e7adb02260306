package pickupbuffer.rules;

/** Orders added up: all that any later figure needs to know of them. */
public final class Tally {

    private static final long LONGEST_WAIT_SECONDS = Times.SECONDS_PER_DAY;

    /** Used orders by duration, in minutes rounded up. */
    public final Histogram durationMinutes = new Histogram();
    /** Used orders that found the driver waiting, by the minute of the pickup. */
    public final Histogram readyAt = new Histogram();
    /** Used orders picked up as the driver arrived, by the minute of that arrival. */
    public final Histogram readyBy = new Histogram();

    public long tooShort;
    public long tooLong;
    /** The sum of the used orders' durations. */
    public long durationSumSeconds;
    /** The sum of the times in {@link #readyAt} and {@link #readyBy}, before rounding. */
    public long readySeconds;

    public long used() {
        return durationMinutes.total();
    }

    public long outliers() {
        return tooShort + tooLong;
    }

    public long readySamples() {
        return readyAt.total() + readyBy.total();
    }

    /** Counts an order whose outcome is {@code USED}, {@code TOO_SHORT} or {@code TOO_LONG}. */
    public void add(Order order, Outcome outcome, ReadyCurve.Method readiness) {
        if (outcome == Outcome.TOO_SHORT) {
            tooShort++;
        } else if (outcome == Outcome.TOO_LONG) {
            tooLong++;
        } else {
            long duration = order.pickupSeconds - order.actualSeconds;
            durationSumSeconds += duration;
            durationMinutes.add(Rounding.UP.minutes(duration), 1);
            if (order.driverArrivedSeconds != Times.NONE) {
                addReadiness(
                        duration, order.driverArrivedSeconds - order.actualSeconds, readiness.toleranceMinutes * 60L);
            }
        }
    }

    void add(Tally other) {
        durationMinutes.add(other.durationMinutes);
        readyAt.add(other.readyAt);
        readyBy.add(other.readyBy);
        tooShort += other.tooShort;
        tooLong += other.tooLong;
        durationSumSeconds += other.durationSumSeconds;
        readySeconds += other.readySeconds;
    }

    /** Takes out orders that were added before. */
    void subtract(Tally other) {
        durationMinutes.subtract(other.durationMinutes);
        readyAt.subtract(other.readyAt);
        readyBy.subtract(other.readyBy);
        tooShort -= other.tooShort;
        tooLong -= other.tooLong;
        durationSumSeconds -= other.durationSumSeconds;
        readySeconds -= other.readySeconds;
    }

    private void addReadiness(long pickup, long arrival, long tolerance) {
        if (pickup - arrival > LONGEST_WAIT_SECONDS || arrival - pickup > tolerance) {
            // No driver came a day early, or well after the pickup. It counts as not recorded.
            return;
        }
        if (pickup - arrival > tolerance) {
            readyAt.add(Rounding.UP.minutes(pickup), 1);
            readySeconds += pickup;
        } else {
            long bound = Math.max(0, arrival);
            readyBy.add(Rounding.UP.minutes(bound), 1);
            readySeconds += bound;
        }
    }
}
