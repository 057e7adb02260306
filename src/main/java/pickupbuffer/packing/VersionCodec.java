package pickupbuffer.packing;

import pickupbuffer.rules.Order;
import pickupbuffer.rules.Times;

/** Packs a row on its way to its other versions: a word for its update and its id's form, the id, and the order. */
public final class VersionCodec {
    static final int MOST_WORDS = 1 + RowId.MOST_WORDS + OrderCodec.MOST_WORDS;

    /** Earlier than any time that can be read, and still as early after it has been shifted. */
    private static final long NO_UPDATE = Long.MIN_VALUE >> RowId.FORM_BITS;

    private VersionCodec() {}

    public static void write(RowId id, Order row, Words out) {
        out.add(Math.max(row.updatedMicros, NO_UPDATE) << RowId.FORM_BITS | id.form);
        for (int word = 0; word < RowId.wordsOf(id.form); word++) {
            out.add(id.words[word]);
        }
        OrderCodec.write(row, out);
    }

    public static void read(Words in, Order row) {
        long head = in.next();
        long updated = head >> RowId.FORM_BITS;
        row.updatedMicros = updated == NO_UPDATE ? Times.NONE : updated;
        in.position += RowId.wordsOf(formIn(head));
        OrderCodec.read(in, row);
    }

    /** Passes over a row, and gives the hash of its id. */
    static int skip(Words in, int round) {
        int form = formIn(in.next());
        int hash = RowId.hash(in.array, in.position, form, round);
        in.position += RowId.wordsOf(form);
        OrderCodec.skip(in);
        return hash;
    }

    static boolean hasId(Words rows, int row) {
        return formIn(rows.array[row]) != RowId.NONE;
    }

    /** Whether the rows that start at these places have one id. */
    static boolean haveSameId(Words rows, int row, Words otherRows, int otherRow) {
        int form = formIn(rows.array[row]);
        boolean same = form == formIn(otherRows.array[otherRow]);
        for (int word = 1; same && word <= RowId.wordsOf(form); word++) {
            same = rows.array[row + word] == otherRows.array[otherRow + word];
        }
        return same;
    }

    private static int formIn(long head) {
        return (int) head & ((1 << RowId.FORM_BITS) - 1);
    }
}
