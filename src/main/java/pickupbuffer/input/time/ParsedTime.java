package pickupbuffer.input.time;

import pickupbuffer.avro.ExampleKind;
import pickupbuffer.input.table.Spellings;
import pickupbuffer.input.table.TimeKind;

/** What a {@link TimeParser} made of a cell. Its owner has it filled again for each cell. */
public final class ParsedTime {
    private TimeKind kind = TimeKind.EMPTY;
    private long seconds;
    private int micros;
    /** Null unless the cell is a slashed date that says something about the order of day and month. */
    ExampleKind clue;

    public TimeKind kind() {
        return kind;
    }

    /** Since 1970: an instant or a clock reading, as the kind says. */
    public long seconds() {
        return seconds;
    }

    /** The part of the time below a second. */
    public int micros() {
        return micros;
    }

    void set(TimeKind timeKind, long time, int fraction) {
        kind = Spellings.meansNoTime(time) ? TimeKind.EMPTY : timeKind;
        seconds = time;
        micros = fraction;
    }

    /** For {@code EMPTY} and {@code UNREADABLE}. */
    void setNoTime(TimeKind why) {
        kind = why;
        clue = null;
    }
}
