package pickupbuffer.serving;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import pickupbuffer.common.text.Masking;
import pickupbuffer.input.table.Cell;

/** A booking as it was understood, with its answer. A cell that could not be read is masked. */
public final class Answer {
    public static final List<String> BOOKING =
            Collections.unmodifiableList(Arrays.asList("flight_number", "origin", "destination", "date"));

    /** The names of {@link #values}. */
    public static final List<String> COLUMNS = Stream.of(
                    BOOKING, Recommendation.COLUMNS, Arrays.asList("as_of", "unreadable"))
            .flatMap(List::stream)
            .collect(toList());

    /** The booking's flight number, origin, destination and date. Null where it is empty. */
    public final String[] cells = new String[BOOKING.size()];

    /** The names of the columns that were filled but could not be read, in their order. */
    public final List<String> unreadable = new ArrayList<>(0);

    public Recommendation served;
    public String asOf;

    public List<Object> values() {
        List<Object> values = new ArrayList<>(Arrays.asList(cells));
        values.addAll(served.values());
        Collections.addAll(values, asOf, unreadable.isEmpty() ? null : unreadable.get(0));
        return values;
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
