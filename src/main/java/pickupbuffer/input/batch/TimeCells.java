package pickupbuffer.input.batch;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.stream.IntStream;
import pickupbuffer.common.text.Utf8Buffer;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Spellings;
import pickupbuffer.input.table.TimeKind;

/** A column that its file stores as timestamps. They stay numbers, and are spelled only for who asks for text. */
public final class TimeCells implements Cells {
    private static final long YEAR_1 = -62_135_596_800L;
    private static final long YEAR_10000 = 253_402_300_800L;

    private final TimeKind[] kinds = new TimeKind[RowBatch.MAX_ROWS];
    private final long[] seconds = new long[RowBatch.MAX_ROWS];
    private final int[] micros = new int[RowBatch.MAX_ROWS];

    TimeCells() {}

    /** Gives each row's kind, its seconds since 1970, and the part of its time below a second. */
    public void copyTo(TimeKind[] kindsOut, long[] secondsOut, int[] microsOut) {
        System.arraycopy(kinds, 0, kindsOut, 0, kinds.length);
        System.arraycopy(seconds, 0, secondsOut, 0, seconds.length);
        System.arraycopy(micros, 0, microsOut, 0, micros.length);
    }

    @Override
    public Cell at(int row) {
        return Cell.of(spelling(kinds[row], seconds[row], micros[row]));
    }

    @Override
    public boolean appendIfPlain(int row, Utf8Buffer to) {
        return false;
    }

    @Override
    public TextCells asText(int rows) {
        return TextCells.of(
                IntStream.range(0, rows).mapToObj(row -> at(row).text).toArray(String[]::new));
    }

    void copyRow(TimeCells source, int row) {
        set(row, source.kinds[row], source.seconds[row], source.micros[row]);
    }

    void set(int row, TimeKind kind, long time, int fraction) {
        kinds[row] = checked(kind, time);
        seconds[row] = time;
        micros[row] = fraction;
    }

    /** A time may stand for empty. One outside the years 1 to 9999 is unreadable. */
    static TimeKind checked(TimeKind kind, long time) {
        if (kind == TimeKind.EMPTY || Spellings.meansNoTime(time)) {
            return TimeKind.EMPTY;
        }
        return time < YEAR_1 || time >= YEAR_10000 ? TimeKind.UNREADABLE : kind;
    }

    /** ISO text, which is read as the same time. */
    static String spelling(TimeKind kind, long time, int fraction) {
        if (kind == TimeKind.EMPTY) {
            return "";
        }
        if (kind == TimeKind.UNREADABLE) {
            return time + " s";
        }
        LocalDateTime reading = LocalDateTime.ofEpochSecond(time, fraction * 1000, ZoneOffset.UTC);
        return kind == TimeKind.DATE
                ? reading.toLocalDate().toString()
                : reading + (kind == TimeKind.INSTANT ? "Z" : "");
    }
}
