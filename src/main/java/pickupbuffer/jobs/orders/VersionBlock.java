package pickupbuffer.jobs.orders;

import pickupbuffer.input.table.RowId;
import pickupbuffer.jobs.RowBlock;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Times;

/** A block of rows with their ids. A row is a word for its update time and its id's form, the id, and the order. */
public final class VersionBlock extends RowBlock {
    /** Earlier than any time that can be read, and small enough to survive the shift. */
    private static final long NO_UPDATE = Long.MIN_VALUE >> RowId.FORM_BITS;

    void add(RowId id, Order row) {
        makeRoomForRow();
        words[end++] = Math.max(row.updatedMicros, NO_UPDATE) << RowId.FORM_BITS | id.form;
        for (int word = 0; word < RowId.wordsOf(id.form); word++) {
            words[end++] = id.words[word];
        }
        packOrder(row);
    }

    /** Reads the next row, without its id, into the given object. */
    Order next(Order row) {
        long updated = words[position] >> RowId.FORM_BITS;
        row.updatedMicros = updated == NO_UPDATE ? Times.NONE : updated;
        position += 1 + RowId.wordsOf(formAt(position));
        return unpackOrder(row);
    }

    /** Reads the row that starts at this word. */
    Order rowAt(int at, Order row) {
        position = at;
        return next(row);
    }

    /** Where the next row that is added will start. */
    int end() {
        return end;
    }

    boolean nextHasId() {
        return formAt(position) != RowId.NONE;
    }

    int hashOfNextId(int seed) {
        return RowId.hash(words, position + 1, formAt(position), seed);
    }

    boolean nextHasSameId(VersionBlock other, int at) {
        int form = formAt(position);
        boolean same = form == other.formAt(at);
        for (int word = 1; same && word <= RowId.wordsOf(form); word++) {
            same = words[position + word] == other.words[at + word];
        }
        return same;
    }

    @Override
    protected int lengthOfRowAt(int at) {
        int beforeOrder = 1 + RowId.wordsOf(formAt(at));
        return beforeOrder + lengthOfOrderAt(at + beforeOrder);
    }

    private int formAt(int at) {
        return (int) words[at] & ((1 << RowId.FORM_BITS) - 1);
    }
}
