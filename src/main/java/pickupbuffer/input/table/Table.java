package pickupbuffer.input.table;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The orders and the flights table. Both are read the same way, under options of their own. */
public enum Table {
    ORDERS(""),
    FLIGHTS("flights-");

    /** What the names of its options start with. */
    final String prefix;

    Table(String prefix) {
        this.prefix = prefix;
    }

    public Set<Column> columns() {
        Set<Column> ofFlights = EnumSet.range(Column.FLIGHT_NUMBER, Column.ACTUAL_LANDING);
        Collections.addAll(ofFlights, Column.UPDATED_AT, Column.DELETED, Column.CHANGE_TYPE, Column.FIVETRAN_ACTIVE);
        return this == ORDERS ? EnumSet.allOf(Column.class) : ofFlights;
    }

    /** The column by which a feed's record of a row is recognised. */
    public Column keyColumn() {
        return this == ORDERS ? Column.ORDER_ID : Column.FLIGHT_NUMBER;
    }

    Set<Column> neededColumns(boolean joined) {
        Set<Column> needed = EnumSet.of(Column.FLIGHT_NUMBER, Column.DESTINATION);
        if (this == ORDERS) {
            needed.add(Column.PICKUP_TIME);
        }
        if (this == FLIGHTS || !joined) {
            Collections.addAll(needed, Column.ORIGIN, Column.SCHEDULED_LANDING, Column.ACTUAL_LANDING);
        }
        return needed;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
