package pickupbuffer.rules;

/** The times after landing at which something happens: the pickups, or the passengers being ready. */
interface Distribution {
    /** Rounded down. */
    int meanSeconds();

    /** The least whole minute within which this percentage has happened. */
    int percentileMinutes(int percent);
}
