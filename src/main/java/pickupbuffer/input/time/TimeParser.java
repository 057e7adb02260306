package pickupbuffer.input.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.batch.TimeCells;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Times;

/**
 * Reads a column of cells as times. It learns a {@link TimeForm} from one cell, and reads all of that shape by
 * position.
 */
public final class TimeParser {
    /** A spreadsheet writes E+ after it has rounded a number to a few digits, so that form needs at least eight. */
    private static final Pattern EXPONENT = Pattern.compile("\\d(\\.\\d{1,20}[Ee]|\\.\\d{7,20}[Ee]\\+|[Ee])\\d\\d?");

    private static final int MAX_FORMS = 1000;

    private final boolean ignoreOffsets;
    private final Map<TimeShape, Optional<TimeForm>> forms = new HashMap<>();
    private final ShapeGroup group;
    private final FormReader reader;

    /** The order is for slashed dates. */
    public TimeParser(DateOrder dateOrder, boolean ignoreOffsets, int maxRows) {
        this.ignoreOffsets = ignoreOffsets;
        group = new ShapeGroup(maxRows);
        reader = new FormReader(group, dateOrder, ignoreOffsets);
    }

    /** For single values. */
    public TimeParser(DateOrder dateOrder, boolean ignoreOffsets) {
        this(dateOrder, ignoreOffsets, 1);
    }

    public ParsedTime read(String text) {
        ParsedTimes time = new ParsedTimes(1);
        read(TextCells.of(text), 1, time);
        return new ParsedTime(
                time.kind(0),
                time.seconds(0),
                time.firstRowByClue.keySet().stream().findAny());
    }

    public void read(Cells cells, int rows, ParsedTimes times) {
        if (cells instanceof TimeCells) {
            copyStoredTimes((TimeCells) cells, rows, times);
            return;
        }
        TextCells text = cells.asText(rows);
        if (!readText(text, rows, times)) {
            String[] respelled = IntStream.range(0, rows)
                    .mapToObj(row -> respelled(text.at(row)))
                    .toArray(String[]::new);
            readText(TextCells.of(respelled), rows, times);
        }
    }

    private void copyStoredTimes(TimeCells stored, int rows, ParsedTimes times) {
        times.firstRowByClue.clear();
        stored.copyTo(times.kinds, times.seconds, times.micros);
        for (int row = 0; ignoreOffsets && row < rows; row++) {
            if (times.kinds[row] == TimeKind.INSTANT) {
                times.kinds[row] = TimeKind.CLOCK_READING;
            }
        }
    }

    /** False if some cell has no form until it is {@link #respelled}. */
    private boolean readText(TextCells text, int rows, ParsedTimes times) {
        times.clear();
        group.start(text, rows);
        boolean needsRespelling = false;
        for (Optional<TimeShape> shape = group.next(); shape.isPresent(); shape = group.next()) {
            Optional<TimeForm> form = formOf(shape.get(), text);
            if (form.isPresent()) {
                reader.read(form.get(), text, times);
            } else {
                needsRespelling |= EXPONENT.matcher(text.at(group.rows[0]).text).matches();
                for (int i = 0; i < group.size; i++) {
                    times.set(group.rows[i], TimeKind.UNREADABLE, Times.NONE);
                }
            }
        }
        for (int row = 0; times.sawUnreadable && row < rows; row++) {
            if (times.kinds[row] == TimeKind.UNREADABLE && standsForEmpty(text.at(row))) {
                times.kinds[row] = TimeKind.EMPTY;
            }
        }
        return !needsRespelling && !group.sawTooLong();
    }

    private Optional<TimeForm> formOf(TimeShape shape, TextCells text) {
        if (forms.size() == MAX_FORMS) {
            forms.clear();
        }
        return forms.computeIfAbsent(shape, unused -> TimeForm.of(text.untrimmed(group.rows[0])));
    }

    /** A bare 0, and MySQL's 0000-00-00, stand for no time. */
    private static boolean standsForEmpty(Cell cell) {
        return cell.isEmpty() || cell.text.equals("0") || cell.text.startsWith("0000-00-00");
    }

    /**
     * With no exponent and no padding. A text that is still too long for a time gives way to a short one that is none.
     */
    private static String respelled(Cell cell) {
        if (cell.text.getBytes(UTF_8).length > ShapeGroup.MAX_BYTES) {
            return "too long";
        }
        return EXPONENT.matcher(cell.text).matches() ? new BigDecimal(cell.text).toPlainString() : cell.text;
    }
}
