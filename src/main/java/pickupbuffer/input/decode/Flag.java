package pickupbuffer.input.decode;

/** What a row's flags and its {@code change_type} say of it. Where they differ, the later one here wins. */
public enum Flag {
    LIVE,
    /** A change feed's copy of a row as it is after an update, in a feed that also has the copy from before. */
    AFTER_IMAGE,
    INSERTED,
    UNREADABLE,
    TEST,
    DELETED,
    /** A copy of a row as it was before an update, or one that Fivetran has marked as no longer active. */
    NO_VERSION;

    public boolean excludesRow() {
        return compareTo(TEST) >= 0;
    }
}
