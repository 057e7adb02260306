package pickupbuffer.summary;

import java.util.Locale;

/** The stable codes under which a summary records what was found. docs/rules.md says what each one means. */
public enum CheckCode {
    NOTHING_RECENT,
    TOO_MANY_REJECTS,
    CUT_FILE,
    SHARED_IDS,
    MOSTLY_OUTLIERS,
    FEW_LANDINGS,
    NIGHT_LANDINGS,
    MIXED_TIME_KINDS,
    FEWER_BUFFERS,
    DESTINATIONS_CHANGED,
    /** The input could not be read far enough to be checked. */
    UNUSABLE_INPUT,

    // The others only warn.
    MISSING_COLUMN,
    UNREADABLE_ARRIVALS,
    STALE_ORDERS,
    STALE_FLIGHTS,
    EMPTY_DAYS,
    SILENT_AIRPORTS,
    RECENT_SHIFT,
    NO_BUFFERS,
    NO_READY_FIGURES,
    NOT_COMPARED,
    NOT_LATEST;

    /** With no recent order there is nothing to publish, so {@code --force} cannot help. */
    public boolean canBeForced() {
        return this != NOTHING_RECENT;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
