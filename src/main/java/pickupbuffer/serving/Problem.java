package pickupbuffer.serving;

import java.util.Locale;

/** One reason why what is served is not healthy. */
public final class Problem {
    /** Its name in lower case is what programs read. */
    public enum Kind {
        /** The output folder, or the latest date in it, is damaged or cannot be read. */
        UNREADABLE,
        /** The overrides file of a running server has been given a mistake. */
        BAD_OVERRIDES,
        NOTHING_PUBLISHED,
        /** A run for the served date or a later one was refused, or failed. */
        REFUSED,
        STALE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public final Kind kind;
    public final String message;

    public Problem(Kind kind, String message) {
        this.kind = kind;
        this.message = message;
    }
}
