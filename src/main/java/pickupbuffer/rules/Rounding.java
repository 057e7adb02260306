package pickupbuffer.rules;

/** How seconds become whole minutes. */
public enum Rounding {
    NEAREST(30),
    DOWN(0),
    UP(59);

    private final int addedSeconds;

    Rounding(int addedSeconds) {
        this.addedSeconds = addedSeconds;
    }

    public int minutes(long seconds) {
        return (int) Math.floorDiv(seconds + addedSeconds, 60L);
    }
}
