package pickupbuffer.input.formats;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.orc.ORC;
import pickupbuffer.avro.LateKey;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.ColumnMatch;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.TableDescription;

/** A cursor over the rows of one part of a file. Every failure is reported with the file's name. */
public abstract class RowReader implements Closeable {
    final InputFile input;
    final List<LateKey> lateKeys = new ArrayList<>();
    Row row = new Row();
    String format;
    long rowNumber;

    private ColumnMatch columns;

    RowReader(InputFile input) {
        this.input = input;
    }

    public static RowReader open(TableDescription description, PlannedPart part, Configuration conf) {
        InputFile input = Uncheck.get(() -> new InputFile(description, part, conf));

        try {
            ScanPlans.requireUnchanged(input.planned, input.conf);
            return create(input);
        } catch (IOException | RuntimeException | LinkageError | VirtualMachineError failure) {
            IOUtils.closeQuietly(input);
            throw explain(input, failure);
        }
    }

    public final boolean next() {
        try {
            if (advance()) {
                rowNumber++;
                return true;
            }
            ScanPlans.requireUnchanged(input.planned, input.conf);
            return false;
        } catch (IOException | RuntimeException | LinkageError | VirtualMachineError failure) {
            throw explain(input, failure);
        }
    }

    /** The current row. The object is reused until the file's columns change. */
    public final Row row() {
        return row;
    }

    /** Our columns among the file's. They are known as soon as there is a row. */
    public final ColumnMatch columns() {
        return columns;
    }

    /** Our columns that turned up only after rows had been read without them. */
    public final List<LateKey> lateKeys() {
        return Collections.unmodifiableList(lateKeys);
    }

    /** What {@code inspect} calls the format. */
    public final String format() {
        return format;
    }

    public final String file() {
        return input.name;
    }

    /** Where the current row is in its file. */
    public String place() {
        return "row " + rowNumber;
    }

    /** Whether the file ends in the middle of the row, in this cell or, if it is null, short of some. */
    public boolean mayBeCutAt(Cell cell) {
        return false;
    }

    @Override
    public final void close() throws IOException {
        input.close();
    }

    abstract boolean advance() throws IOException;

    final void requireColumns(ColumnMatch found) {
        found.whatItLacks(file(), true).ifPresent(lack -> {
            throw new UnusableInputException(lack);
        });
    }

    /** Starts a new row. Gives the cells to fill, by their column's position in the file. */
    final SortedMap<Integer, Cell> bind(ColumnMatch found) {
        columns = found;
        row = new Row();
        return columns.bind(file(), row);
    }

    final UnusableInputException wrongType(String column, Object type) {
        return new UnusableInputException(file() + ": the column " + Quoting.quoted(column) + " has the type "
                + Quoting.shortened(type.toString()) + ", but must be text, a number or a timestamp. Name a field of a"
                + " record with " + input.description.settings.column + " OURS=RECORD.FIELD.");
    }

    private static RowReader create(InputFile input) throws IOException {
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
