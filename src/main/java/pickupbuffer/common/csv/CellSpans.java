package pickupbuffer.common.csv;

import java.util.Arrays;
import pickupbuffer.common.text.Utf8Buffer;

/** Where the cells of one record are, in some text. */
final class CellSpans {
    Utf8Buffer text;
    int count;
    int[] starts = new int[32];
    int[] ends = new int[32];

    void clear(Utf8Buffer of) {
        text = of;
        count = 0;
    }

    void add(int start, int end) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, count * 2);
            ends = Arrays.copyOf(ends, count * 2);
        }
        starts[count] = start;
        ends[count++] = end;
    }
}
