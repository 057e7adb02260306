package pickupbuffer.input.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.BitMixer;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;

/** An order id or a landing's identity, packed into a few words. Different ids have different words or forms. */
public final class RowId {
    public static final int FORM_BITS = 5;
    public static final int BUCKET_SEED = 0;
    private static final int MAX_WORDS = 8;
    private static final int MAX_BYTES = MAX_WORDS * Long.BYTES;
    /** Where each four digits of a UUID start. */
    private static final int[] QUADS = {0, 4, 8, 12, 16, 20, 24, 28};

    private static final int[] QUADS_WITH_HYPHENS = {0, 4, 9, 14, 19, 24, 28, 32};
    /** The row is an order of its own. Other forms up to {@link #MAX_WORDS} are that many words of text. */
    public static final int NONE = 0;

    /** The form of a UUID, whose 32 digits take two words. */
    private static final int UUID = 16;
    /** For every character, its value as a hexadecimal digit, or -1. */
    private static final byte[] DIGITS = new byte[Character.MAX_VALUE + 1];

    static {
        Arrays.fill(DIGITS, (byte) -1);
        for (char c : "0123456789ABCDEFabcdef".toCharArray()) {
            DIGITS[c] = (byte) Character.digit(c, 16);
        }
    }

    public final long[] words = new long[MAX_WORDS];
    public int form;

    public static int wordsOf(int form) {
        return form < UUID ? form : 2;
    }

    /** The same in every task and on every JVM. Different seeds give unrelated hashes. */
    public static int hash(long[] words, int from, int form, int seed) {
        long hash = BitMixer.mix64((long) seed << FORM_BITS | form);
        for (int at = from; at < from + wordsOf(form); at++) {
            hash = BitMixer.mix64(hash ^ words[at]);
        }
        return (int) (hash >>> 33);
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

    /**
     * A UUID is one id in every spelling. Any other text is held as its UTF-8 or, past 64 bytes, as the SHA-256 of
     * that. A text with bytes that did not fit the file's encoding is no id.
     */
    public void setText(Cell text) {
        if (setUuid(text) || setAscii(text)) {
            return;
        }
        if (text.isMisdecoded()) {
            clear();
        } else {
            byte[] utf8 =
                    Normalizer.normalize(text.toString(), Normalizer.Form.NFC).getBytes(UTF_8);
            setBytes(new String(
                    utf8.length > MAX_BYTES ? DigestUtils.sha256(utf8) : utf8,
                    java.nio.charset.StandardCharsets.ISO_8859_1));
        }
    }

    public static boolean isUuid(CharSequence text) {
        return new RowId().setUuid(text);
    }

    /** False unless the text is short and ASCII, and so is its own UTF-8. */
    private boolean setAscii(CharSequence text) {
        return text.length() <= MAX_BYTES && setBytes(text) <= Byte.MAX_VALUE;
    }

    /** Packs one byte for each character, and returns the bits that any character has. */
    private int setBytes(CharSequence bytes) {
        int length = bytes.length();
        int allBits = 0;
        form = 0;
        for (int from = 0; from < length; from += Long.BYTES) {
            long word = 0;
            for (int at = Math.min(length, from + Long.BYTES) - 1; at >= from; at--) {
                char next = bytes.charAt(at);
                allBits |= next;
                word = word << Byte.SIZE | next;
            }
            words[form++] = word;
        }
        return allBits;
    }

    /** False unless the text is 32 hexadecimal digits, with or without a UUID's hyphens. */
    private boolean setUuid(CharSequence text) {
        boolean hasHyphens = text.length() == 36
                && text.charAt(8) == '-'
                && text.charAt(13) == '-'
                && text.charAt(18) == '-'
                && text.charAt(23) == '-';
        if (!hasHyphens && text.length() != 32) {
            return false;
        }
        int[] starts = hasHyphens ? QUADS_WITH_HYPHENS : QUADS;
        int all = 0;
        for (int quad = 0; quad < starts.length; quad++) {
            int digits = fourDigits(text, starts[quad]);
            all |= digits;
            words[quad / 4] = words[quad / 4] << 16 | digits;
        }
        form = UUID;
        return all >= 0;
    }

    /** Negative if one of the four characters is no digit. */
    private static int fourDigits(CharSequence text, int at) {
        return DIGITS[text.charAt(at)] << 12
                | DIGITS[text.charAt(at + 1)] << 8
                | DIGITS[text.charAt(at + 2)] << 4
                | DIGITS[text.charAt(at + 3)];
    }
}
