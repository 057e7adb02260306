package pickupbuffer.summary;

import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;

/** The rows that were rejected for one reason in one column, with the first of them. */
public final class RejectGroup {
    public final long count;
    public final RejectedRow example;

    public RejectGroup(long count, RejectedRow example) {
        this.count = count;
        this.example = example;
    }

    /** For example, {@code 3 rows, status: unknown status. For example 'paid' in orders.csv, line 4}. */
    public String describe() {
        String column = example.column.map(name -> name + ": ").orElse("");
        return Words.count(count, "row") + ", " + column + example.reason + ". For example "
                + Quoting.quoted(example.value) + " in " + example.file + ", " + example.place;
    }
}
