package pickupbuffer.input.decode;

import java.util.function.IntConsumer;

/**
 * The rows that a decoder's first loop leaves for a second one. The first loop then makes no slow call. Even a rare one
 * would have the JIT compiler keep the loop's variables in memory, and check every bound again.
 */
final class UnusualRows {
    private int[] rows = {};
    private int size;

    /** Empties the list, and makes room for this many. */
    void start(int maxRows) {
        rows = rows.length < maxRows ? new int[maxRows] : rows;
        size = 0;
    }

    void add(int row) {
        rows[size++] = row;
    }

    void forEach(IntConsumer action) {
        for (int i = 0; i < size; i++) {
            action.accept(rows[i]);
        }
    }
}
