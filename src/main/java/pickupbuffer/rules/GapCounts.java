package pickupbuffer.rules;

/** How many used orders record their driver's arrival, and what their gaps show. See {@link GapRule}. */
public final class GapCounts {
    public static final int MIN_DRIVERS_WHO_WAITED = 5;

    private static final int MIN_PERCENT_WHO_WAITED = 10;
    private static final int MAX_PERCENT_SHORT = 20;

    public final long recorded;
    public final long waited;
    public final long underAMinute;

    GapCounts(long recorded, long waited, long underAMinute) {
        this.recorded = recorded;
        this.waited = waited;
        this.underAMinute = underAMinute;
    }

    public static GapCounts of(Pool pool) {
        return new GapCounts(
                pool.sum(Tally::readySamples),
                pool.sum(tally -> tally.readyAt.total()),
                pool.sum(tally -> tally.shortGaps));
    }

    public long didNotWait() {
        return recorded - waited;
    }

    /** The arrivals then say when a button was pressed, and not when the driver came. */
    public boolean hasTooManyShortGaps() {
        return underAMinute * 100 > recorded * MAX_PERCENT_SHORT;
    }

    /** With fewer passengers seen to come out, a fit would rest on the drivers' arrivals alone. */
    public boolean enoughDriversWaited() {
        return waited >= MIN_DRIVERS_WHO_WAITED && waited * 100 >= recorded * MIN_PERCENT_WHO_WAITED;
    }

    /** Whether {@code driver_arrived} seems to hold something other than the arrival. */
    public boolean looksMisrecorded() {
        return hasTooManyShortGaps() || waited == 0;
    }
}
