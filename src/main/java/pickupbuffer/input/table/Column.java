package pickupbuffer.input.table;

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
    DRIVER_ARRIVED;

    public boolean isTime() {
        return this == SCHEDULED_LANDING
                || this == ACTUAL_LANDING
                || this == PICKUP_TIME
                || this == UPDATED_AT
                || this == DRIVER_ARRIVED;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
