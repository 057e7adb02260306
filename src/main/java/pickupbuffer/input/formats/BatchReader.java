package pickupbuffer.input.formats;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.orc.ORC;
import pickupbuffer.avro.LateKey;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.batch.BatchWriter;
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.ColumnMatch;
import pickupbuffer.input.table.TableDescription;

/** Reads one part of a file, a batch of rows at a time. Every failure is reported with the file's name. */
public abstract class BatchReader implements Closeable {
    final InputFile input;
    final List<LateKey> lateKeys = new ArrayList<>();
    /** Null for a file that is so empty that it has no columns. */
    BatchWriter writer;

    String format;
    private int rowsWanted;

    BatchReader(InputFile input) {
        this.input = input;
    }

    public static BatchReader open(TableDescription description, PlannedPart part, Configuration conf) {
        InputFile input = Uncheck.get(() -> new InputFile(description, part, conf));

        try {
            ScanPlans.requireUnchanged(input.planned, input.conf);
            return create(input);
        } catch (IOException | RuntimeException | LinkageError | VirtualMachineError failure) {
            IOUtils.closeQuietly(input);
            throw explain(input, failure);
        }
    }

    /** Reads up to this many rows into the batch. False at the end. */
    public final boolean next(int maxRows) {
        try {
            rowsWanted = maxRows;
            if (writer != null) {
                writer.start(maxRows);
                fill();
                if (writer.batch.size() > 0) {
                    return true;
                }
            }
            ScanPlans.requireUnchanged(input.planned, input.conf);
            return false;
        } catch (IOException | RuntimeException | LinkageError | VirtualMachineError failure) {
            throw explain(input, failure);
        }
    }

    public final RowBatch batch() {
        return writer.batch;
    }

    /** Our columns among the file's. They are known as soon as there is a row. */
    public final ColumnMatch columns() {
        return writer.batch.columns;
    }

    /** Our columns that turned up only after rows had been read without them. */
    public final List<LateKey> lateKeys() {
        return Collections.unmodifiableList(lateKeys);
    }

    /** Whether a line of JSON so far was only {@code null}, which is how Kafka's tombstones are exported. */
    public boolean sawNullLine() {
        return false;
    }

    /** What {@code inspect} calls the format. */
    public final String format() {
        return format;
    }

    public final String file() {
        return input.name;
    }

    @Override
    public final void close() throws IOException {
        input.close();
    }

    /** Adds rows to the empty batch: at least one, unless the part has no more. */
    abstract void fill() throws IOException;

    /** Where the row with this number is in the file. */
    String place(long number) {
        return "row " + number;
    }

    final void requireColumns(ColumnMatch found) {
        found.refusal(file(), true, "").ifPresent(refusal -> {
            throw refusal;
        });
    }

    /** Starts a new batch with these columns. Gives those to fill, by their place in the file. */
    final Map<Integer, ColumnWriter> bind(ColumnMatch found) {
        writer = new BatchWriter(file(), found, this::place);
        writer.start(rowsWanted);
        return writer.columns;
    }

    final UnusableInputException wrongType(String column, Object type) {
        return new UnusableInputException(file() + ": the column " + Quoting.quoted(column) + " has the type "
                + Quoting.shortened(type.toString()) + ", but must be text, a number or a timestamp. Name a field of a"
                + " record with " + input.description.settings.column + " OURS=RECORD.FIELD.");
    }

    private static BatchReader create(InputFile input) throws IOException {
        if (input.planned.getIceberg() != null) {
            return new IcebergRows(input);
        }
        switch (input.format) {
            case AVRO:
                return new AvroRows(input);
            case PARQUET:
                return new ParquetRows(input);
            case ORC:
                return new OrcRows(input);
            default:
                return TextRows.create(input);
        }
    }

    /** A file that is being replaced fails in any number of ways, and that is then the cause to name. */
    private static UnusableInputException explain(InputFile input, Throwable failure) {
        try {
            ScanPlans.requireUnchanged(input.planned, input.conf);
        } catch (IOException alsoFailing) {
            failure.addSuppressed(alsoFailing);
        }
        Throwable cause = failure instanceof StackOverflowError ? PastLimitException.tooDeep() : failure;
        if (cause instanceof PastLimitException) {
            return new UnusableInputException(input.name + " cannot be read: " + cause.getMessage() + ".");
        }
        if (cause instanceof UnusableInputException) {
            return (UnusableInputException) cause;
        }
        return new UnreadableFileException(input.name, cause);
    }
}
