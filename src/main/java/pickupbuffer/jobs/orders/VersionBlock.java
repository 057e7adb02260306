package pickupbuffer.jobs.orders;

import pickupbuffer.input.batch.RowId;
import pickupbuffer.jobs.RowBlock;
import pickupbuffer.jobs.RowCodec;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Version;

/**
 * A block of versions with their ids. Each is laid out so:
 *
 * <pre>
 *   1 word        | update time, in microseconds (59) | form of the id (5) |
 *   0 to 8 words  the {@link RowId}
 *   3 or 6 words  the rest, as {@link RowCodec} packs it
 * </pre>
 */
public final class VersionBlock extends RowBlock {
    /** Earlier than any time that can be read, and small enough to survive the shift. */
    private static final long NO_UPDATE = Long.MIN_VALUE >> RowId.FORM_BITS;

    void add(RowId id, Version row) {
        makeRoomForRow();
        words[end++] = Math.max(row.updatedMicros, NO_UPDATE) << RowId.FORM_BITS | id.form;
        for (int word = 0; word < RowId.wordsOf(id.form); word++) {
            words[end++] = id.words[word];
        }
        end = RowCodec.write(row, words, end);
    }

    /** Reads the next row, without its id, into the given object. */
    Version next(Version row) {
        long updated = words[position] >> RowId.FORM_BITS;
        row.updatedMicros = updated == NO_UPDATE ? Times.NONE : updated;
        position += 1 + RowId.wordsOf(formAt(position));
        RowCodec.readVersion(words, position, row);
        position += RowCodec.length(words, position);
        return row;
    }

    /** Reads the row that starts at this word. */
    Version rowAt(int at, Version row) {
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
        int upToCodec = 1 + RowId.wordsOf(formAt(at));
        return upToCodec + RowCodec.length(words, at + upToCodec);
    }

    private int formAt(int at) {
        return (int) words[at] & ((1 << RowId.FORM_BITS) - 1);
    }
}
