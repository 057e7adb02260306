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
    /** Negative once a character is no digit. */
    private int digitsSeen;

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

    /** A text of over 64 bytes is held as its SHA-256. */
    public void setText(CharSequence text) {
        byte[] utf8 = Normalizer.normalize(text.toString(), Normalizer.Form.NFC).getBytes(UTF_8);
        byte[] held = utf8.length > MAX_WORDS * Long.BYTES ? DigestUtils.sha256(utf8) : utf8;
        form = (held.length + Long.BYTES - 1) / Long.BYTES;
        Arrays.fill(words, 0);
        for (int at = 0; at < held.length; at++) {
            words[at / Long.BYTES] |= (held[at] & 0xFFL) << (at % Long.BYTES * Byte.SIZE);
        }
    }

    /** False unless the text is 32 hexadecimal digits, with or without a UUID's hyphens. */
    public boolean setUuid(CharSequence text) {
        digitsSeen = 0;
        long first;
        long second;
        if (text.length() == 32) {
            first = digits(text, 0, 16);
            second = digits(text, 16, 32);
        } else if (text.length() == 36
                && text.charAt(8) == '-'
                && text.charAt(13) == '-'
                && text.charAt(18) == '-'
                && text.charAt(23) == '-') {
            first = digits(text, 0, 8) << 32 | digits(text, 9, 13) << 16 | digits(text, 14, 18);
            second = digits(text, 19, 23) << 48 | digits(text, 24, 36);
        } else {
            return false;
        }
        set(first, second);
        form = digitsSeen < 0 ? NONE : UUID;
        return form == UUID;
    }

    private long digits(CharSequence text, int from, int to) {
        long number = 0;
        int all = 0;
        for (int at = from; at < to; at++) {
            int digit = DIGITS[text.charAt(at)];
            all |= digit;
            number = number << 4 | (digit & 15);
        }
        digitsSeen |= all;
        return number;
    }
}
