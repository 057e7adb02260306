package pickupbuffer.summary;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** Something that a check saw. */
public final class Finding {
    /** What it means for the run. */
    public enum Status {
        REFUSED,
        /** It would have refused the run, but for {@code --force}. */
        FORCED,
        /** It is over the check's limit, but the previous date showed the same, and it can be true of good data. */
        KNOWN,
        /** It is below the check's limit, or the check only warns. */
        WARNED;

        public static Status refusedIf(boolean overTheLimit) {
            return overTheLimit ? REFUSED : WARNED;
        }

        /** For what can be true of good data: it refuses only while it is new, so one {@code --force} settles it. */
        public static Status ofRecurring(boolean overTheLimit, boolean isNew) {
            if (!overTheLimit) {
                return WARNED;
            }
            return isNew ? REFUSED : KNOWN;
        }
    }

    public final CheckCode check;
    public final Status status;

    /** Those that it is about, if it is about any. */
    public final List<String> destinations;

    /** Any lines after the first are indented: rows to look at, or lines to paste into a file. */
    public final String message;

    /** Whether the run has seen what is wrong with the input, and does not only suspect it. This is not stored. */
    private final boolean causeIsKnown;

    public Finding(CheckCode check, Status status, List<String> destinations, String message) {
        this(check, status, destinations, message, false);
    }

    private Finding(CheckCode check, Status status, List<String> destinations, String message, boolean causeIsKnown) {
        this.check = check;
        this.status = status;
        this.destinations = Collections.unmodifiableList(new ArrayList<>(destinations));
        this.message = message;
        this.causeIsKnown = causeIsKnown;
    }

    public static Finding of(CheckCode check, Status status, String message) {
        return new Finding(check, status, Collections.emptyList(), message);
    }

    public static Finding warning(CheckCode check, String message) {
        return of(check, Status.WARNED, message);
    }

    public static Finding refusal(CheckCode check, String message) {
        return of(check, Status.REFUSED, message);
    }

    public Finding about(Collection<String> airports) {
        return new Finding(check, status, new ArrayList<>(airports), message, causeIsKnown);
    }

    public Finding withKnownCause() {
        return new Finding(check, status, destinations, message, true);
    }

    /** Whether a refusal should end with the advice to give {@code --force}. */
    public boolean suggestsForcing() {
        return check.canBeForced() && !causeIsKnown;
    }

    /** What {@code --force} makes of it. */
    public Finding forced() {
        boolean passes = status == Status.REFUSED && check.canBeForced();
        return passes ? new Finding(check, Status.FORCED, destinations, message) : this;
    }

    public String describe() {
        return status + " " + check + ": " + message;
    }

    public boolean isWarning() {
        return status == Status.WARNED || status == Status.KNOWN;
    }
}
