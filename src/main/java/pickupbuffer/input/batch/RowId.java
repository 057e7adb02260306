package pickupbuffer.input.batch;

import com.carrotsearch.hppc.BitMixer;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import pickupbuffer.common.text.ByteLanes;

/** An order id or a landing's identity, packed into a few words. Different ids have different words or forms. */
public final class RowId {
    public static final int FORM_BITS = 5;
    public static final int BUCKET_SEED = 0;
    /** The form of no id: the row is an order of its own. */
    public static final int NONE = 0;

    private static final int MAX_WORDS = 8;
    private static final int MAX_BYTES = MAX_WORDS * Long.BYTES;
    /** The form of a UUID, whose 32 digits take two words. */
    private static final int UUID = 16;

    static final int UUID_DIGITS = 32;
    private static final long LOWER_CASE = ByteLanes.repeated(0x20);
    private static final long LOW_FOUR_BITS = ByteLanes.repeated(0x0F);

    public final long[] words = new long[MAX_WORDS];
    /** {@link #NONE}, {@link #UUID}, or else the number of words that the id takes. */
    public int form;

    public static int wordsOf(int form) {
        return form < UUID ? form : 2;
    }

    /** The same in every task and on every JVM. Different seeds give unrelated hashes. */
    public static int hash(long[] words, int from, int form, int seed) {
        long hash = (long) seed << FORM_BITS | form;
        for (int at = from; at < from + wordsOf(form); at++) {
            hash = BitMixer.mix64(hash) ^ words[at];
        }
        return (int) (BitMixer.mix64(hash) >>> 33);
    }

    public static boolean isUuid(String text) {
        return new RowId().setUuid(TextCells.of(text), 0);
    }

    public int hash() {
        return hash(words, 0, form, BUCKET_SEED);
    }

    public boolean isEmpty() {
        return form == NONE;
    }

    public boolean isUuid() {
        return form == UUID;
    }

    public void clear() {
        form = NONE;
    }

    public void set(long first, long second) {
        words[0] = first;
        words[1] = second;
        form = 2;
    }

    /** A UUID is one id in every spelling. Any other text is held as its bytes or, past 64, as their SHA-256. */
    public void setText(TextCells text, int row) {
        int length = text.length(row);
        if (length >= UUID_DIGITS && setUuid(text, row)) {
            return;
        }
        if (length > MAX_BYTES) {
            LongBuffer digest =
                    ByteBuffer.wrap(DigestUtils.sha256(text.untrimmed(row))).asLongBuffer();
            form = digest.remaining();
            digest.get(words, 0, form);
            return;
        }
        form = (length + Long.BYTES - 1) / Long.BYTES;
        for (int word = 0; word < form; word++) {
            words[word] = text.wordOf(row, word * Long.BYTES);
        }
    }

    /** False unless the text is 32 hexadecimal digits, with or without a UUID's hyphens. */
    private boolean setUuid(TextCells text, int row) {
        int at = text.start(row);
        boolean hasHyphens = text.length(row) == UUID_DIGITS + 4
                && text.byteAt(at + 8) == '-'
                && text.byteAt(at + 13) == '-'
                && text.byteAt(at + 18) == '-'
                && text.byteAt(at + 23) == '-';
        if (!hasHyphens && text.length(row) != UUID_DIGITS) {
            return false;
        }
        long first = hexValue(text.wordAt(at));
        long second = hexValue(hasHyphens ? aroundHyphen(text, at + 13) : text.wordAt(at + 8));
        long third = hexValue(hasHyphens ? aroundHyphen(text, at + 23) : text.wordAt(at + 16));
        long fourth = hexValue(text.wordAt(at + text.length(row) - Long.BYTES));
        if ((first | second | third | fourth) < 0) {
            return false;
        }
        set(first << Integer.SIZE | second, third << Integer.SIZE | fourth);
        form = UUID;
        return true;
    }

    /** The four bytes before a hyphen, and the four after it. */
    private static long aroundHyphen(TextCells text, int hyphen) {
        return (text.wordAt(hyphen - 4) & 0xFFFF_FFFFL) | text.wordAt(hyphen + 1) << Integer.SIZE;
    }

    /**
     * The 32 bits of eight hexadecimal digits, in an order of its own. Negative if one of the bytes is no such digit.
     */
    private static long hexValue(long digits) {
        long letters = ByteLanes.between(digits | LOWER_CASE, 'a', 'f');
        if (!ByteLanes.marksAll(letters | ByteLanes.between(digits, '0', '9'))) {
            return -1;
        }
        // The low four bits of the letter a are 1, and it stands for 10.
        long values = (digits & LOW_FOUR_BITS) + (letters >>> 7) * 9;
        return (values | values >>> 28) & 0xFFFF_FFFFL;
    }
}
