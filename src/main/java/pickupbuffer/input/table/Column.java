package pickupbuffer.input.table;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/** The columns that the product reads. */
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
    DELETED,
    IS_TEST,
    CHANGE_TYPE;

    /** The names that it has unless the user gives another. */
    List<String> usualNames() {
        if (this == DELETED) {
            return Arrays.asList(
                    "deleted",
                    "is_deleted",
                    "deleted_at",
                    "_fivetran_deleted",
                    "_ab_cdc_deleted_at",
                    "_sdc_deleted_at");
        }
        return this == CHANGE_TYPE
                ? Arrays.asList("change_type", "op", "__$operation")
                : Collections.singletonList(toString());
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
