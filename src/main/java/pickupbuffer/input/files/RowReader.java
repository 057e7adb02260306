package pickupbuffer.input.files;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.ColumnMatch;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.problem.Quoting;
import pickupbuffer.problem.UnusableInputException;
import pickupbuffer.storage.Locations;

/** A cursor over the rows of one part of a file. Every failure is reported with the file's name. */
public abstract class RowReader implements Closeable {
    final InputFile input;
    private final Row row = new Row();
    private final Map<Column, String> columns = new EnumMap<>(Column.class);

    RowReader(InputFile input) {
        this.input = input;
    }

    public static RowReader open(TableOptions options, FilePart part, Configuration conf) {
        try {
            InputFile input = new InputFile(options, conf, part.path);
            RowReader reader = create(input);
            boolean started = false;
            try {
                reader.start(part);
                started = true;
                return reader;
            } finally {
                if (!started) {
                    reader.close();
                }
            }
        } catch (IOException | RuntimeException | LinkageError failure) {
            throw named(Locations.display(part.path), failure);
        }
    }

    public final boolean next() {
        try {
            return advance();
        } catch (IOException | RuntimeException | LinkageError failure) {
            throw named(file(), failure);
        }
    }

    public final Row row() {
        return row;
    }

    public final String file() {
        return input.name();
    }

    /** What the file calls each of our columns that it has. */
    public final Map<Column, String> columns() {
        return Collections.unmodifiableMap(columns);
    }

    /** Where the current row is in its file. */
    public abstract String place();

    public abstract String format();

    abstract void start(FilePart part) throws IOException;

    abstract boolean advance() throws IOException;

    /**
     * Finds our columns among the file's and its folders', or refuses the file.
     *
     * @return the cells to fill, by their column's position in the file
     */
    final SortedMap<Integer, Cell> bind(List<String> names, String lastResort) {
        ColumnMatch match = new ColumnMatch(input.options, names);
        match.requireUsable(file(), input.folderValues().keySet(), lastResort);
        SortedMap<Integer, Cell> cells = new TreeMap<>();
        for (Column column : input.options.table.columns()) {
            int index = match.indexOf(column);
            if (index >= 0) {
                columns.put(column, names.get(index));
                row.provide(column, cells.computeIfAbsent(index, unused -> new Cell()));
            } else if (input.folderValues().containsKey(column)) {
                columns.put(column, "the folder's name");
                row.provide(column, new Cell());
                row.cell(column).setText(input.folderValues().get(column));
            }
        }
        return cells;
    }

    final UnusableInputException wrongType(String column, Object type) {
        return new UnusableInputException(file() + ": the column " + Quoting.quoted(column) + " has the type "
                + Quoting.shortened(type.toString()) + ", but must be text, a number or a timestamp.");
    }

    private static RowReader create(InputFile input) {
        switch (input.format) {
            case AVRO:
                return new AvroRows(input);
            case PARQUET:
                return new ParquetRows(input);
            case ORC:
                return new OrcRows(input);
            default:
                return new TextRows(input);
        }
    }

    private static UnusableInputException named(String file, Throwable failure) {
        return failure instanceof UnusableInputException
                ? (UnusableInputException) failure
                : new UnreadableFileException(file, failure);
    }
}
