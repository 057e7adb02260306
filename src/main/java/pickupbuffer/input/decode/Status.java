package pickupbuffer.input.decode;

import pickupbuffer.input.table.Cell;
import pickupbuffer.rules.Statuses;

/** What a cell of {@code status} says. */
public enum Status {
    COMPLETED,
    NOT_COMPLETED,
    UNKNOWN,
    /** It has bytes that do not fit the file's encoding, so it may be a completed one. */
    MISDECODED;

    static Status of(Cell cell, Statuses statuses) {
        Statuses.Meaning meaning = statuses.of(cell.isEmpty() ? "" : cell.toString());
        if (meaning == Statuses.Meaning.COMPLETED) {
            return COMPLETED;
        }
        if (cell.isMisdecoded()) {
            return MISDECODED;
        }
        return meaning == Statuses.Meaning.UNKNOWN ? UNKNOWN : NOT_COMPLETED;
    }
}
