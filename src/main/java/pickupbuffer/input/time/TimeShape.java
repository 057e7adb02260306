package pickupbuffer.input.time;

import java.util.Arrays;
import pickupbuffer.common.text.ByteLanes;
import pickupbuffer.input.batch.TextCells;

/** The bytes of a cell, with a 0 for every digit. Cells of one shape have their numbers in the same places. */
final class TimeShape {
    /** The bytes, eight to a word. */
    final long[] words;
    /** For each word, the bits that give the values of its digits. */
    final long[] digitBits;
    /** For each word, the other bits up to the cell's end. They are the same in every cell of this shape. */
    final long[] fixedBits;

    final int length;

    TimeShape(TextCells text, int row) {
        length = text.length(row);
        words = new long[(length + Long.BYTES - 1) / Long.BYTES];
        fixedBits = new long[words.length];
        digitBits = new long[words.length];
        for (int word = 0; word < words.length; word++) {
            long bytes = text.wordOf(row, word * Long.BYTES);
            digitBits[word] = (ByteLanes.between(bytes, '0', '9') >>> 7) * 0x0F;
            words[word] = bytes & ~digitBits[word];
            int left = length - word * Long.BYTES;
            fixedBits[word] = ~digitBits[word] & (left < Long.BYTES ? (1L << (left * Byte.SIZE)) - 1 : -1);
        }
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
