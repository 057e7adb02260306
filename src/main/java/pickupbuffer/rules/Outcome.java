package pickupbuffer.rules;

import java.util.Locale;

/** What became of a row. Every row has exactly one outcome: the first that applies. */
public enum Outcome {
    EXCLUDED("Deleted, a test, or ruled out by --where or --ignore-days"),
    NO_FLIGHT("No valid flight number, or one in --exclude"),
    REJECTED("Something in it cannot be read"),
    OUTSIDE_WINDOW("Scheduled before or after the months that count"),
    SUPERSEDED("Another version of it wins"),
    NOT_COMPLETED("Not completed by its status, or with no pickup time"),
    NO_LANDING("Cancelled or diverted, or not in the flights table"),
    TOO_SHORT("An outlier, under --min-minutes"),
    TOO_LONG("An outlier, over --max-minutes"),
    USED("Behind the figures");

    public final String meaning;

    Outcome(String meaning) {
        this.meaning = meaning;
    }

    /** Whether the row counts as one of its flight's orders. */
    public boolean hasDuration() {
        return this == USED || this == TOO_SHORT || this == TOO_LONG;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
