package pickupbuffer.analysis.inspect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.input.table.Column;

/** A format and its matched columns, which many files may share. */
public final class FileLayout {
    public final String format;
    public final String exampleFile;

    /** What the files call each of our columns. */
    public final Map<Column, String> columns;

    public final List<Column> notFound;

    /** The files' other columns, and their partition folders. */
    public final List<String> notRead;

    FileLayout(
            String format,
            String exampleFile,
            Map<Column, String> columns,
            List<Column> notFound,
            List<String> notRead) {
        this.format = format;
        this.exampleFile = exampleFile;
        this.columns = Collections.unmodifiableMap(new LinkedHashMap<>(columns));
        this.notFound = Collections.unmodifiableList(new ArrayList<>(notFound));
        this.notRead = Collections.unmodifiableList(new ArrayList<>(notRead));
    }

    boolean isLike(FileLayout other) {
        return format.equals(other.format) && columns.equals(other.columns);
    }
}
