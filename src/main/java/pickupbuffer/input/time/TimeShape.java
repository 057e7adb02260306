package pickupbuffer.input.time;

import java.util.Arrays;
import pickupbuffer.common.text.ByteLanes;
import pickupbuffer.input.batch.TextCells;

/** The bytes of a cell, with a 0 for every digit. Cells of one shape have their numbers in the same places. */
final class TimeShape {
    /** Each word starts with the last byte of the one before it, so that any two neighbours are in one word. */
    private static final int STRIDE = Long.BYTES - 1;

    /** The bytes, eight to a word. */
    final long[] words;
    /** For each word, the bits that give the values of its digits. */
    final long[] digitBits;
    /** For each word, the other bits up to the cell's end. They are the same in every cell of this shape. */
    final long[] fixedBits;

    final int length;

    TimeShape(TextCells text, int row) {
        length = text.length(row);
        words = new long[wordOf(length - 1) + 1];
        fixedBits = new long[words.length];
        digitBits = new long[words.length];
        for (int word = 0; word < words.length; word++) {
            long bytes = text.wordOf(row, startOf(word));
            digitBits[word] = (ByteLanes.between(bytes, '0', '9') >>> 7) * 0x0F;
            words[word] = bytes & ~digitBits[word];
            int left = length - startOf(word);
            fixedBits[word] = ~digitBits[word] & (left < Long.BYTES ? (1L << (left * Byte.SIZE)) - 1 : -1);
        }
    }

    /** The word that has the byte at this offset, and the byte before it. */
    static int wordOf(int offset) {
        return Math.max(0, offset - 1) / STRIDE;
    }

    /** The offset of the word's first byte. */
    static int startOf(int word) {
        return word * STRIDE;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TimeShape
                && length == ((TimeShape) other).length
                && Arrays.equals(words, ((TimeShape) other).words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
