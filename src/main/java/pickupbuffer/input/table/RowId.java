package pickupbuffer.input.table;

import com.carrotsearch.hppc.BitMixer;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import pickupbuffer.common.text.Span;

/** An order id or a landing's identity, packed into a few words. Different ids have different words or forms. */
public final class RowId {
    public static final int FORM_BITS = 5;
    public static final int BUCKET_SEED = 0;
    /** The row is an order of its own. Other forms up to {@link #MAX_WORDS} are that many words of text. */
    public static final int NONE = 0;

    private static final int MAX_WORDS = 8;
    private static final int MAX_BYTES = MAX_WORDS * Long.BYTES;
    /** The form of a UUID, whose 32 digits take two words. */
    private static final int UUID = 16;
    /** For every byte, its value as a hexadecimal digit, or -1. */
    private static final int[] DIGITS =
            IntStream.range(0, 256).map(b -> Character.digit(b, 16)).toArray();

    public final long[] words = new long[MAX_WORDS];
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
        return new RowId().setUuid(Span.of(text));
    }

    public int hash() {
        return hash(words, 0, form, BUCKET_SEED);
    }

    public boolean isEmpty() {
        return form == NONE;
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
    public void setText(Span text) {
        if (setUuid(text)) {
            return;
        }
        if (text.length() > MAX_BYTES) {
            LongBuffer digest = ByteBuffer.wrap(DigestUtils.sha256(text.toString())).asLongBuffer();
            form = digest.remaining();
            digest.get(words, 0, form);
            return;
        }
        form = (text.length() + Long.BYTES - 1) / Long.BYTES;
        for (int word = 0; word < form; word++) {
            words[word] = text.wordAt(word * Long.BYTES);
        }
    }

    /** False unless the text is 32 hexadecimal digits, with or without a UUID's hyphens. */
    private boolean setUuid(Span text) {
        boolean hasHyphens = text.length() == 36
                && text.byteAt(8) == '-'
                && text.byteAt(13) == '-'
                && text.byteAt(18) == '-'
                && text.byteAt(23) == '-';
        if (!hasHyphens && text.length() != 32) {
            return false;
        }
        int hyphen = hasHyphens ? 1 : 0;
        long first = eightDigits(text, 0, 4);
        long second = eightDigits(text, 8 + hyphen, 12 + 2 * hyphen);
        long third = eightDigits(text, 16 + 3 * hyphen, 20 + 4 * hyphen);
        long fourth = eightDigits(text, 24 + 4 * hyphen, 28 + 4 * hyphen);
        set(first << Integer.SIZE | second, third << Integer.SIZE | fourth);
        form = UUID;
        return (first | second | third | fourth) >= 0;
    }

    /** From two groups of four. Negative if one of the bytes is no digit. */
    private static long eightDigits(Span text, int firstGroup, int secondGroup) {
        return (long) fourDigits(text, firstGroup) << 16 | fourDigits(text, secondGroup);
    }

    private static int fourDigits(Span text, int at) {
        return DIGITS[text.byteAt(at)] << 12 | DIGITS[text.byteAt(at + 1)] << 8 | DIGITS[text.byteAt(at + 2)] << 4 | DIGITS[text.byteAt(at + 3)];
    }
}
