package pickupbuffer.input.batch;

import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.text.Spans;
import pickupbuffer.common.text.Utf8Buffer;
import pickupbuffer.input.table.TimeKind;

/**
 * The reader's side of one column. Whatever is not a timestamp becomes text, so no rule has to know a format's types.
 */
public final class ColumnWriter {
    final TextCells text;

    private final Utf8Buffer buffer;
    /** Null unless the column holds only timestamps. */
    private TimeCells times;
    /** Null unless the rows are ids into a dictionary at present. */
    private DictionaryCells dictionary;

    ColumnWriter(Utf8Buffer buffer, int capacity) {
        this.buffer = buffer;
        text = new TextCells(buffer, capacity);
    }

    /** For the entries of a dictionary, which outlive a batch. Each is empty until it is set. */
    public static ColumnWriter ofDictionary(int entries) {
        return new ColumnWriter(new Utf8Buffer(entries), entries);
    }

    /** Declares that only {@link #setTime} and {@link #setEmpty} will be called. */
    public void holdOnlyTimes() {
        times = new TimeCells();
    }

    public void setEmpty(int row) {
        if (times != null) {
            times.set(row, TimeKind.EMPTY, 0, 0);
        } else {
            setSpan(row, 0, 0);
        }
    }

    public void setText(int row, char[] chars, int from, int count) {
        int start = buffer.length();
        buffer.append(chars, from, count);
        setSpan(row, start, buffer.length());
    }

    public void setText(int row, String value) {
        int start = buffer.length();
        buffer.append(value);
        setSpan(row, start, buffer.length());
    }

    void setText(int row, Utf8Buffer value) {
        int start = buffer.length();
        buffer.append(value);
        setSpan(row, start, buffer.length());
    }

    public void setUtf8(int row, byte[] bytes, int from, int count) {
        PastLimitException.requireCell(count);
        int start = buffer.length();
        buffer.append(bytes, from, count);
        setSpan(row, start, buffer.length());
    }

    public void setNumber(int row, long number) {
        int start = buffer.length();
        buffer.appendNumber(number);
        setSpan(row, start, buffer.length());
    }

    public void setTime(int row, TimeKind kind, long seconds, int micros) {
        if (times != null) {
            times.set(row, kind, seconds, micros);
        } else {
            setText(row, TimeCells.spelling(TimeCells.checked(kind, seconds), seconds, micros));
        }
    }

    /** Gives all the rows of this batch as entries of a dictionary. */
    public void setEntries(ColumnWriter entries, int[] entryOfRow, int rows) {
        if (dictionary == null || dictionary.entries != entries.text) {
            dictionary = new DictionaryCells(entries.text);
        }
        System.arraycopy(entryOfRow, 0, dictionary.entryOfRow, 0, rows);
    }

    /** Goes back to a value for each row. */
    public void dropDictionary() {
        dictionary = null;
    }

    private void setSpan(int row, int start, int end) {
        text.spans[row] = Spans.of(start, end);
    }

    Cells cells() {
        if (dictionary != null) {
            return dictionary;
        }
        return times != null ? times : text;
    }
}
