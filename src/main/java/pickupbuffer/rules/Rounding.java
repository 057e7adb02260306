package pickupbuffer.rules;

/** How seconds become whole minutes. */
public enum Rounding {
    NEAREST(30),
    DOWN(0),
    UP(59);

    private final int headStart;

    Rounding(int headStart) {
        this.headStart = headStart;
    }

    public int minutes(long seconds) {
        return (int) Math.floorDiv(seconds + headStart, 60L);
    }
}
