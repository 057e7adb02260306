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
    CHANGE_TYPE("op", "__$operation");

    /** The names that it has unless the user gives another. */
    final List<String> usualNames;

    Column(String... otherNames) {
        usualNames = Arrays.asList(ArrayUtils.addFirst(otherNames, toString()));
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
