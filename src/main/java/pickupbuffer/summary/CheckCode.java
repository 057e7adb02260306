package pickupbuffer.summary;

/**
 * The stable code under which a summary records what was found. docs/rules.md says what each one means. This is no
 * enum, so that a reader can show the code of a check that a later release has added.
 */
public final class CheckCode {
    public static final CheckCode NOTHING_RECENT = new CheckCode("nothing_recent");
    public static final CheckCode TOO_MANY_REJECTS = new CheckCode("too_many_rejects");
    public static final CheckCode CUT_FILE = new CheckCode("cut_file");
    public static final CheckCode SHARED_IDS = new CheckCode("shared_ids");
    public static final CheckCode LOST_DELETES = new CheckCode("lost_deletes");
    public static final CheckCode MOSTLY_OUTLIERS = new CheckCode("mostly_outliers");
    public static final CheckCode FEW_LANDINGS = new CheckCode("few_landings");
    public static final CheckCode NIGHT_LANDINGS = new CheckCode("night_landings");
    public static final CheckCode MIXED_TIME_KINDS = new CheckCode("mixed_time_kinds");
    public static final CheckCode COMPUTED_TIMES = new CheckCode("computed_times");
    public static final CheckCode FEWER_BUFFERS = new CheckCode("fewer_buffers");
    public static final CheckCode DESTINATIONS_CHANGED = new CheckCode("destinations_changed");

    /** The input could not be read far enough to be checked. */
    public static final CheckCode UNUSABLE_INPUT = new CheckCode("unusable_input");

    /** The run ended with an error or a wrong setting, before any check could refuse it. */
    public static final CheckCode RUN_FAILED = new CheckCode("run_failed");

    // The others only warn.
    public static final CheckCode MISSING_COLUMN = new CheckCode("missing_column");
    public static final CheckCode UNREAD_FLIGHT_STATUS = new CheckCode("unread_flight_status");
    public static final CheckCode UNREADABLE_ARRIVALS = new CheckCode("unreadable_arrivals");
    public static final CheckCode STALE_ORDERS = new CheckCode("stale_orders");
    public static final CheckCode STALE_FLIGHTS = new CheckCode("stale_flights");
    public static final CheckCode EMPTY_DAYS = new CheckCode("empty_days");
    public static final CheckCode SILENT_AIRPORTS = new CheckCode("silent_airports");
    public static final CheckCode FEWER_ARRIVALS = new CheckCode("fewer_arrivals");
    public static final CheckCode RECENT_SHIFT = new CheckCode("recent_shift");
    public static final CheckCode NO_BUFFERS = new CheckCode("no_buffers");
    public static final CheckCode NO_READY_FIGURES = new CheckCode("no_ready_figures");
    public static final CheckCode NOT_COMPARED = new CheckCode("not_compared");
    public static final CheckCode NOT_LATEST = new CheckCode("not_latest");

    private final String text;

    public CheckCode(String text) {
        this.text = text;
    }

    /** With no recent order there is nothing to publish, so {@code --force} cannot help. */
    public boolean canBeForced() {
        return !equals(NOTHING_RECENT);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof CheckCode)) {
            return false;
        }
        CheckCode that = (CheckCode) other;
        return text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
