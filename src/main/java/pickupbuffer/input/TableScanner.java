package pickupbuffer.input;

import java.io.IOException;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.input.formats.BatchReader;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.rules.Window;

/** Takes one table's rows from their files to a sink: it reads a batch, decodes it, and gives each row its verdict. */
public final class TableScanner {
    public final ScanStats stats = new ScanStats();

    private final DecodedBatch decoded;
    private final OutcomeTable outcomes;
    private final StatsSink statsSink;

    /** Slashed dates are read in the order that the user gave, or else in the one that is guessed. */
    public TableScanner(TableDescription description, boolean dayFirst, RunConfig config, Window window) {
        DateOrder dateOrder = description.dateOrder.orElse(dayFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
        decoded = new DecodedBatch(description, dateOrder, config, stats.clues);
        outcomes = new OutcomeTable(decoded, window);
        statsSink = new StatsSink(stats, description);
    }

    /** Scans up to this many rows, and at most one batch. Returns how many there were: 0 at the reader's end. */
    public int scanBatch(BatchReader reader, long maxRows, RowSink sink) throws IOException, InterruptedException {
        if (!reader.next((int) Math.min(maxRows, RowBatch.MAX_ROWS))) {
            if (reader.sawNullLine()) {
                stats.examples.putIfAbsent(ExampleKind.FILE_WITH_NULL_LINES, reader.file());
            }
            return 0;
        }
        boolean hasNewColumns = reader.batch() != decoded.source();
        if (hasNewColumns) {
            stats.addColumns(reader);
        }
        decoded.decode(reader.batch());
        int rows = reader.batch().size();
        for (int row = 0; row < rows; row++) {
            Verdict verdict = outcomes.verdictOf(row);
            verdict.tell(statsSink, decoded, row);
            verdict.tell(sink, decoded, row);
        }
        return rows;
    }
}
