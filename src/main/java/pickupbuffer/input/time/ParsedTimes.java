package pickupbuffer.input.time;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.input.table.Spellings;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Times;

/** What the cells of a column say as times, by row. Its owner has a {@link TimeParser} fill it again for each batch. */
public final class ParsedTimes {
    final TimeKind[] kinds;
    final long[] seconds;
    final int[] micros;
    /** What slashed dates say about the order of day and month. */
    final Map<ExampleKind, Integer> firstRowByClue = new EnumMap<>(ExampleKind.class);
    /** Whether {@link #set} has left a cell unreadable. */
    boolean sawUnreadable;

    public ParsedTimes(int capacity) {
        kinds = new TimeKind[capacity];
        seconds = new long[capacity];
        micros = new int[capacity];
    }

    public TimeKind kind(int row) {
        return kinds[row];
    }

    /** Since 1970: an instant or a clock reading, as the kind says. */
    public long seconds(int row) {
        return seconds[row];
    }

    /** The part of the time below a second. */
    public int micros(int row) {
        return micros[row];
    }

    /** Makes every cell empty. */
    void clear() {
        Arrays.fill(kinds, TimeKind.EMPTY);
        Arrays.fill(micros, 0);
        firstRowByClue.clear();
        sawUnreadable = false;
    }

    /** {@link Times#NONE} makes the cell unreadable. A time that stands for none leaves it empty. */
    void set(int row, TimeKind kind, long time) {
        seconds[row] = time;
        if (time == Times.NONE) {
            kinds[row] = TimeKind.UNREADABLE;
            sawUnreadable = true;
        } else if (!Spellings.meansNoTime(time)) {
            kinds[row] = kind;
        }
    }
}
