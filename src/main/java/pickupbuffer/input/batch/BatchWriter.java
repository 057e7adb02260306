package pickupbuffer.input.batch;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.apache.commons.lang3.ArrayUtils;
import pickupbuffer.common.Lists;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.text.Spans;
import pickupbuffer.common.text.Utf8Buffer;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.ColumnMatch;

/**
 * The reader's side of a {@link RowBatch}. The reader sets a row's cells, through the columns or all at once from a
 * line of text, and then ends the row.
 */
public final class BatchWriter {
    /** A batch of very long cells ends early, so that it needs little memory. */
    private static final int MAX_BYTES = 256 * 1024;

    public final RowBatch batch;
    /** The columns to fill, by their place in the file. */
    public final Map<Integer, ColumnWriter> columns;

    private final Utf8Buffer buffer = new Utf8Buffer(1024);
    // The places of the columns, in the file's order, and each one's own array of spans. Writing to those arrays fills
    // the batch's columns.
    private final int[] places;
    private final long[][] spans;

    private JoinedColumn[] joined = {};
    private int maxRows;

    public BatchWriter(String file, ColumnMatch match, LongFunction<String> placeOfNumber) {
        match.requireUnambiguous(file);
        batch = new RowBatch(file, match, placeOfNumber);
        Map<Integer, ColumnWriter> own = new TreeMap<>();
        for (int place : match.placesRead()) {
            Optional<Cells> folder = match.folderValueAt(place).map(DictionaryCells::constant);
            if (folder.isPresent()) {
                batch.byPlace.put(place, folder::get);
            } else {
                own.put(place, newColumn());
                batch.byPlace.put(place, own.get(place)::cells);
            }
        }
        columns = Collections.unmodifiableMap(own);
        places = own.keySet().stream().mapToInt(Integer::intValue).toArray();
        spans = own.values().stream().map(column -> column.text.spans).toArray(long[][]::new);
        for (Column column : Column.values()) {
            bind(column, match.placesOf(column), batch.byColumn);
            bind(column, match.placesBefore(column), batch.byColumnBefore);
        }
    }

    private void bind(Column column, List<Integer> at, Map<Column, List<Supplier<Cells>>> into) {
        List<Supplier<Cells>> found = Lists.map(at, batch.byPlace::get);
        if (found.isEmpty()) {
            return;
        }
        if (batch.columns.isInParts(column)) {
            JoinedColumn parts = new JoinedColumn(column, found, newColumn());
            joined = ArrayUtils.add(joined, parts);
            into.put(column, Collections.singletonList(parts.whole::cells));
        } else {
            into.put(column, found);
        }
    }

    /** Empties the batch. */
    public void start(int rowsWanted) {
        maxRows = rowsWanted;
        batch.size = 0;
        batch.unterminated = Optional.empty();
        buffer.clear();
    }

    /** The index of the row that is being filled. */
    public int row() {
        return batch.size;
    }

    public int rowsLeft() {
        return buffer.length() < MAX_BYTES ? maxRows - batch.size : 0;
    }

    /** Sets all the row's cells from a record of delimited text, whose bytes are copied in one piece. */
    public void setCells(CsvRecords record) {
        if (places.length == 0) {
            return;
        }
        int row = batch.size;
        int from = Spans.start(record.span(places[0]));
        int distance = buffer.length() - from;
        buffer.append(record.buffer(), from, Spans.end(record.span(places[places.length - 1])) - from);
        for (int column = 0; column < places.length; column++) {
            spans[column][row] = Spans.moved(record.span(places[column]), distance);
        }
    }

    /** Joins the columns that are in parts. The number is that of the row's line or record in its file. */
    public void endRow(long number) {
        for (JoinedColumn column : joined) {
            column.join(batch.size);
        }
        batch.numbers[batch.size] = number;
        batch.damage[batch.size] = null;
        batch.size++;
    }

    /** For a reader that has filled this many rows a column at a time. */
    public void endRows(long firstNumber, int count) {
        for (int row = 0; row < count; row++) {
            endRow(firstNumber + row);
        }
    }

    /** For a line that cannot be split into its columns. */
    public void endDamagedRow(long number, String damage) {
        columns.values().forEach(column -> column.setEmpty(batch.size));
        endRow(number);
        batch.damage[batch.size - 1] = damage;
    }

    /** Takes back the last row, which has turned out to be a title or a header. */
    public void dropLastRow() {
        batch.size--;
        if (batch.size == 0) {
            buffer.clear();
        }
    }

    /** Says that the file ends with the last row, and has no line end. */
    public void endUnterminated(UnterminatedRow last) {
        batch.unterminated = Optional.of(last);
    }

    private ColumnWriter newColumn() {
        return new ColumnWriter(buffer, RowBatch.MAX_ROWS);
    }
}
