package pickupbuffer.input.table;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** A {@code --where}, and the cell of the current row that it tests. */
public final class ConditionCell {
    public final Condition condition;
    public final Cell cell;

    /** Those of our columns that are read from the same column of the file. */
    public final Set<Column> alsoReadAs;

    ConditionCell(Condition condition, Cell cell, Set<Column> alsoReadAs) {
        this.condition = condition;
        this.cell = cell;
        this.alsoReadAs = Collections.unmodifiableSet(new LinkedHashSet<>(alsoReadAs));
    }
}
