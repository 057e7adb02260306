package pickupbuffer.input.decode;

/**
 * What {@code deleted}, {@code is_test} and {@code change_type} say of a row. Where they differ, the later one wins.
 */
public enum Flag {
    LIVE,
    UNREADABLE,
    TEST,
    DELETED,
    /** A change feed's copy of a row as it was before an update. */
    BEFORE_IMAGE;

    public boolean excludesRow() {
        return compareTo(TEST) >= 0;
    }
}
