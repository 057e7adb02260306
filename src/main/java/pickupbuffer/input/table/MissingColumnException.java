package pickupbuffer.input.table;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import pickupbuffer.common.errors.UnusableInputException;

/** A file lacks a column that is needed. It carries what {@code inspect} needs to suggest settings. */
public final class MissingColumnException extends UnusableInputException {
    private static final long serialVersionUID = 1;

    public final Table table;
    public final transient Set<Column> found;
    /** Empty if only a column of {@code --where} is missing. */
    public final transient List<Column> lacking;
    /** The file's other columns. Empty if its first line may be a row. */
    public final transient List<String> unread;

    MissingColumnException(String message, Table table, Set<Column> found, List<Column> lacking, List<String> unread) {
        super(message);
        this.table = table;
        this.found = Collections.unmodifiableSet(found);
        this.lacking = Collections.unmodifiableList(lacking);
        this.unread = Collections.unmodifiableList(unread);
    }
}
