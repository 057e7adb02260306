package pickupbuffer.input.time;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Times;

/** Reads the dates of a small file or a booking, in any form that the orders take. Reading is thread-safe. */
public final class DateReader {
    private static final ParsedTime UNREADABLE = new ParsedTime(TimeKind.UNREADABLE, Times.NONE, Optional.empty());

    private final DateOrderClues seen = new DateOrderClues();
    private final ThreadLocal<Map<DateOrder, TimeParser>> parsers =
            ThreadLocal.withInitial(() -> new EnumMap<>(DateOrder.class));
    private final boolean ignoreOffsets;

    public DateReader(boolean ignoreOffsets) {
        this.ignoreOffsets = ignoreOffsets;
    }

    /** Learns from one of a file's dates whether the file puts the day or the month first. */
    public void learn(String text) {
        seen.add(parse(text, DateOrder.DAY_FIRST), "");
    }

    public Optional<DateOrder> learnedOrder() {
        return seen.decided();
    }

    /** The file's order is asked for only if this date could be read both ways. Without one, it is unreadable. */
    public ParsedTime read(String text, Supplier<Optional<DateOrder>> orderOfFile) {
        ParsedTime time = parse(text, DateOrder.DAY_FIRST);
        if (time.clue.equals(Optional.of(ExampleKind.MONTH_FIRST_DATE))) {
            return parse(text, DateOrder.MONTH_FIRST);
        }
        if (time.clue.equals(Optional.of(ExampleKind.AMBIGUOUS_DATE))) {
            return orderOfFile.get().map(order -> parse(text, order)).orElse(UNREADABLE);
        }
        return time;
    }

    private ParsedTime parse(String text, DateOrder order) {
        return parsers.get()
                .computeIfAbsent(order, unused -> new TimeParser(order, ignoreOffsets))
                .read(text);
    }
}
