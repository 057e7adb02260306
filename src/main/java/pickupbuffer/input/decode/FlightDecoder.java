package pickupbuffer.input.decode;

import com.carrotsearch.hppc.LongHashSet;
import java.util.function.IntUnaryOperator;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.rules.FlightNumber;

/** Decodes flight numbers: any spelling to the published one, and a codeshare to its operating flight. */
public final class FlightDecoder extends TextDecoder {
    private final Aliases aliases;
    private final LongHashSet excluded = new LongHashSet();
    private long[] soldNumbers = new long[RowBatch.MAX_ROWS];

    FlightDecoder(RunConfig config) {
        aliases = config.aliases;
        config.settings.all(RuleSettings.EXCLUDE).forEach(excluded::add);
    }

    /** A packed {@link FlightNumber}, or {@link FlightNumber#NONE}. */
    public long operating(int row) {
        return aliases.operating(soldNumbers[indexOf(row)]);
    }

    public boolean isValid(int row) {
        return soldNumbers[indexOf(row)] != FlightNumber.NONE;
    }

    /** Whether {@code --exclude} names the sold number or the operating one. */
    public boolean isExcluded(int row) {
        return !excluded.isEmpty()
                && (excluded.contains(soldNumbers[indexOf(row)]) || excluded.contains(operating(row)));
    }

    @Override
    void decodeEach(TextCells values, int count) {
        if (soldNumbers.length < count) {
            soldNumbers = new long[count];
        }
        IntUnaryOperator bytes = values::byteAt;
        for (int index = 0; index < count; index++) {
            long number = FlightNumber.parseAscii(bytes, values.start(index), values.length(index));
            soldNumbers[index] = Airlines.published(
                    number != FlightNumber.NONE ? number : FlightNumber.findIn(values.at(index).text));
        }
    }
}
