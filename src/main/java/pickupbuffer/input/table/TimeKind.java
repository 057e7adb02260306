package pickupbuffer.input.table;

/** What a cell holds when it is read as a time. */
public enum TimeKind {
    /** Nothing, or a time that stands for empty. */
    EMPTY,
    UNREADABLE,
    INSTANT,
    /**
     * A time with a named zone, in the hour that a clock change repeats or skips. It takes the offset from before the
     * change.
     */
    UNSURE_INSTANT,
    /** A date and time of day, in no particular zone. */
    CLOCK_READING,
    /** A day with no time, as the clock reading of its midnight. */
    DATE
}
