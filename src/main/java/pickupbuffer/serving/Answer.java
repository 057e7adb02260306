package pickupbuffer.serving;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import pickupbuffer.common.text.Masking;
import pickupbuffer.input.table.Cell;

/** A booking as it was understood, with its answer. A cell that could not be read is masked. */
public final class Answer {
    /** The names of {@link #values}. */
    public static final List<String> COLUMNS = Collections.unmodifiableList(Arrays.asList(
            "flight_number",
            "origin",
            "destination",
            "date",
            "recommended_minutes",
            "source",
            "measure",
            "note",
            "figure_minutes",
            "lead_minutes",
            "as_of",
            "unreadable"));

    public static final int BOOKING_COLUMNS = 4;

    /** The booking's flight number, origin, destination and date. Null where it is empty. */
    public final String[] cells = new String[BOOKING_COLUMNS];

    /** The names of the columns that were filled but could not be read, in their order. */
    public final List<String> unreadable = new ArrayList<>(0);

    public Recommendation served;
    public String asOf;

    public List<Object> values() {
        return Arrays.asList(
                cells[0],
                cells[1],
                cells[2],
                cells[3],
                served.minutes,
                served.source.toString(),
                served.measure,
                served.note,
                served.figureMinutes,
                served.leadMinutes,
                asOf,
                unreadable.isEmpty() ? null : unreadable.get(0));
    }

    /** Records what a cell was read as, or null if it could not be read. */
    void set(int column, Cell typed, String understood) {
        cells[column] = understood;
        if (understood == null && !typed.isEmpty()) {
            unreadable.add(COLUMNS.get(column));
            cells[column] = Masking.ofColumn(COLUMNS.get(column), typed);
        }
    }
}
