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

    /** Reads the row that starts at this word, without its id, into the given object. */
    Version rowAt(int at, Version row) {
        long updated = words[at] >> RowId.FORM_BITS;
        row.updatedMicros = updated == NO_UPDATE ? Times.NONE : updated;
        RowCodec.readVersion(words, pastIdAt(at), row);
        return row;
    }

    /** Where the next row to be read starts. */
    int position() {
        return position;
    }

    /** Where the next row that is added will start. */
    int end() {
        return end;
    }

    /** Where the row after this one starts. */
    int after(int at) {
        return at + lengthOfRowAt(at);
    }

    /** It has no more rows than this. */
    int maxRows() {
        return (end - start) / (1 + RowCodec.USUAL_WORDS);
    }

    boolean hasIdAt(int at) {
        return formAt(at) != RowId.NONE;
    }

    int hashOfIdAt(int at, int seed) {
        return RowId.hash(words, at + 1, formAt(at), seed);
    }

    boolean hasSameId(int at, VersionBlock other, int otherAt) {
        int form = formAt(at);
        boolean same = form == other.formAt(otherAt);
        for (int word = 1; same && word <= RowId.wordsOf(form); word++) {
            same = words[at + word] == other.words[otherAt + word];
        }
        return same;
    }

    @Override
    protected int lengthOfRowAt(int at) {
        int pastId = pastIdAt(at);
        return pastId - at + RowCodec.length(words, pastId);
    }

    private int pastIdAt(int at) {
        return at + 1 + RowId.wordsOf(formAt(at));
    }

    private int formAt(int at) {
        return (int) words[at] & ((1 << RowId.FORM_BITS) - 1);
    }
}
