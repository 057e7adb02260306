package pickupbuffer.rules;

/** A row of the flights table in its latest version. */
public final class Landing {
    /** An {@link ArrivalKey}. */
    public final long arrivalKey;

    public final int origin;
    public final long scheduledSeconds;
    /** {@link Times#NONE} if the flight has not landed. */
    public final long actualSeconds;

    public Landing(long arrivalKey, int origin, long scheduledSeconds, long actualSeconds) {
        this.arrivalKey = arrivalKey;
        this.origin = origin;
        this.scheduledSeconds = scheduledSeconds;
        this.actualSeconds = actualSeconds;
    }
}
