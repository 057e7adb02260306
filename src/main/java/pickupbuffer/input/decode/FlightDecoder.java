package pickupbuffer.input.decode;

import com.carrotsearch.hppc.LongHashSet;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.Cell;
import pickupbuffer.rules.FlightNumber;

/** Decodes flight numbers: any spelling to the published one, and a codeshare to its operating flight. */
public final class FlightDecoder extends TextDecoder {
    private final Aliases aliases;
    private final LongHashSet excluded = new LongHashSet();
    private final UnusualRows unusual = new UnusualRows();
    // For the cells that are not just a flight number. Most are one of a few placeholders, such as TBD.
    private final RememberedResults<Long> amongWords = new RememberedResults<>(cell -> FlightNumber.findIn(cell.text));
    private final RememberedResults<Boolean> ruined = new RememberedResults<>(Cell::isRoundedNumber);
    private final RememberedResults<String> masked =
            new RememberedResults<>(cell -> Masking.of(Quoting.shortened(cell.text)));

    /** The cells that were decoded last, or the entries of their dictionary. */
    private TextCells typed;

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

    /** Whether a spreadsheet has taken the flight number for a number, and rounded it. */
    public boolean isRuined(int row) {
        return ruined.of(typed, indexOf(row));
    }

    /** The cell as the summary may show it. */
    public String maskedText(int row) {
        return masked.of(typed, indexOf(row));
    }

    @Override
    void decodeEach(TextCells values, int count) {
        if (soldNumbers.length < count) {
            soldNumbers = new long[count];
        }
        typed = values;
        unusual.start(count);
        parsePlainNumbers(values, count);
        unusual.forEach(index -> soldNumbers[index] = Airlines.published(parseAnySpelling(values, index)));
    }

    /** Leaves the cells with spaces or words, and the airlines of three letters, which may be ICAO codes. */
    private void parsePlainNumbers(TextCells values, int count) {
        for (int index = 0; index < count; index++) {
            long number = FlightNumber.parseWord(values.wordOf(index, 0), values.length(index));
            soldNumbers[index] = number;
            if (!FlightNumber.hasAirlineOfTwo(number)) {
                unusual.add(index);
            }
        }
    }

    private long parseAnySpelling(TextCells values, int index) {
        long number = FlightNumber.parseAscii(values::byteAt, values.start(index), values.length(index));
        return number != FlightNumber.NONE ? number : amongWords.of(values, index);
    }
}
