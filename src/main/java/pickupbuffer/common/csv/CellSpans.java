package pickupbuffer.common.csv;

import java.util.Arrays;
import pickupbuffer.common.text.Spans;
import pickupbuffer.common.text.Utf8Buffer;

/** Where the cells of one record are, in some text. */
final class CellSpans {
    Utf8Buffer text;
    int count;
    /** One of {@link Spans} for each cell. */
    long[] spans = new long[32];

    void clear(Utf8Buffer of) {
        text = of;
        count = 0;
    }

    void add(int start, int end) {
        if (count == spans.length) {
            spans = Arrays.copyOf(spans, count * 2);
        }
        spans[count++] = Spans.of(start, end);
    }
}
