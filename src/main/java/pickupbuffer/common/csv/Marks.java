package pickupbuffer.common.csv;

import pickupbuffer.common.text.ByteLanes;
import pickupbuffer.common.text.Utf8Buffer;

/**
 * A cursor over the separators, quotes and line ends of a {@link LineWindow}. It marks those of the whole window at
 * once, eight bytes at a time. A few other bytes are marked too, so the caller must look at each.
 */
final class Marks {
    /** A block of text is as many bytes as one {@code long} has bits for marks. */
    private static final int BLOCK_BYTES = Long.SIZE;

    private static final int BLOCK_WORDS = BLOCK_BYTES / Long.BYTES;
    private static final long PAST_LINE_ENDS = ByteLanes.repeated('\r' + 1);

    private final long separators;
    private final long quotes;
    private long[] words = {};

    /** For each block of the window, one bit for each byte. */
    private long[] bitsByBlock = {};

    private int markedGeneration = -1;

    // The block that the cursor is in, and its marks from the cursor on.
    private int block;
    private long unseen;

    Marks(int separator, int quote) {
        separators = ByteLanes.repeated(separator);
        quotes = ByteLanes.repeated(quote);
    }

    /** Moves the cursor to the start of the window's next line. */
    void startLine(LineWindow window) {
        if (markedGeneration != window.generation) {
            markedGeneration = window.generation;
            mark(window.text);
        }
        block = window.position / BLOCK_BYTES;
        unseen = bitsByBlock[block] & (-1L << (window.position % BLOCK_BYTES));
    }

    /** The position of the next mark. It must not be asked for one after the line's end. */
    int next() {
        long bits = unseen;
        while (bits == 0) {
            bits = bitsByBlock[++block];
        }
        unseen = bits & (bits - 1);
        return block * BLOCK_BYTES + Long.numberOfTrailingZeros(bits);
    }

    private void mark(Utf8Buffer text) {
        int blocks = text.length() / BLOCK_BYTES + 1;
        if (bitsByBlock.length < blocks) {
            bitsByBlock = new long[2 * blocks];
            words = new long[bitsByBlock.length * BLOCK_WORDS];
        }
        text.copyWords(words, blocks * BLOCK_WORDS);
        markBlocks(blocks);
    }

    private void markBlocks(int blocks) {
        for (int index = 0; index < blocks; index++) {
            long bits = 0;
            for (int word = 0; word < BLOCK_WORDS; word++) {
                long found =
                        ByteLanes.eitherOrBelow(words[index * BLOCK_WORDS + word], separators, quotes, PAST_LINE_ENDS);
                bits |= ByteLanes.toBits(found) << (word * Long.BYTES);
            }
            bitsByBlock[index] = bits;
        }
    }
}
