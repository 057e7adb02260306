package pickupbuffer.summary;

import java.util.Optional;

/** Why one row was rejected. */
public final class RejectedRow {
    /** {@code orders} or {@code flights}. */
    public final String table;

    public final String file;

    /** Where in the file. */
    public final String place;

    /** Empty when the line could not be split into its columns. */
    public final Optional<String> column;

    /** Masked, since it may have slid from a column of passengers' details. */
    public final String value;

    public final String reason;

    public RejectedRow(String table, String file, String place, Optional<String> column, String value, String reason) {
        this.table = table;
        this.file = file;
        this.place = place;
        this.column = column;
        this.value = value;
        this.reason = reason;
    }
}
