package pickupbuffer.input.time;

import java.util.Optional;
import java.util.function.Supplier;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.DateOrder;

/** Reads the dates of a small file or a booking, in any form that the orders take. */
public final class DateReader {
    private final boolean ignoreOffsets;
    private final DateOrderClues seen = new DateOrderClues();

    public DateReader(boolean ignoreOffsets) {
        this.ignoreOffsets = ignoreOffsets;
    }

    /** Learns from one of a file's dates whether the file puts the day or the month first. */
    public void learn(String text) {
        parse(text, DateOrder.DAY_FIRST, seen);
    }

    public Optional<DateOrder> learnedOrder() {
        return seen.decided();
    }

    /**
     * The cell stays {@code TEXT} if it is no date. The file's order is asked for only if this date could be read both
     * ways, and without one the date stays unread.
     */
    public Cell read(String text, Supplier<Optional<DateOrder>> orderOfFile) {
        DateOrderClues own = new DateOrderClues();
        Cell cell = parse(text, DateOrder.DAY_FIRST, own);
        if (!own.sawAny()) {
            return cell;
        }
        Optional<DateOrder> order = own.decided().isPresent() ? own.decided() : orderOfFile.get();
        return order.map(known -> parse(text, known, own)).orElseGet(() -> Cell.of(text));
    }

    private Cell parse(String text, DateOrder order, DateOrderClues clues) {
        Cell cell = Cell.of(text);
        new TimeParser(order, ignoreOffsets, clues, () -> "").read(cell);
        return cell;
    }
}
