package pickupbuffer.input.table;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.ArrayUtils;

/** The columns that the product reads. */
@SuppressWarnings("ImmutableEnumChecker") // The list is never changed.
public enum Column {
    ORDER_ID,
    FLIGHT_NUMBER,
    ORIGIN,
    DESTINATION,
    SCHEDULED_LANDING,
    ACTUAL_LANDING,
    PICKUP_TIME,
    STATUS,
    UPDATED_AT,
    DRIVER_ARRIVED,
    DELETED("is_deleted", "deleted_at", "_fivetran_deleted", "_ab_cdc_deleted_at", "_sdc_deleted_at"),
    IS_TEST,
    CHANGE_TYPE("__$operation", "op", "op_type", "METADATA$ACTION"),
    /** In Fivetran's history mode, every version of a row stays, and only the current one is active. */
    FIVETRAN_ACTIVE;

    /** The names that it has unless the user gives another. */
    final List<String> usualNames;

    Column(String... otherNames) {
        usualNames = Arrays.asList(ArrayUtils.addFirst(otherNames, toString()));
    }

    /** Whether it says if a row counts. A feed may keep such a column outside the record that holds the row. */
    public boolean isFlag() {
        return compareTo(DELETED) >= 0;
    }

    public boolean isTime() {
        return EnumSet.of(SCHEDULED_LANDING, ACTUAL_LANDING, PICKUP_TIME, UPDATED_AT, DRIVER_ARRIVED)
                .contains(this);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
