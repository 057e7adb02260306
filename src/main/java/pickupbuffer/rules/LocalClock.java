package pickupbuffer.rules;

/** The clock at one place. The rules know no time zones, so they are given this. */
@FunctionalInterface
public interface LocalClock {
    /** What the clock shows at an instant. See {@link Times}. */
    long localSeconds(long epochSeconds);
}
