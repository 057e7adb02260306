package pickupbuffer.rules;

import java.util.Locale;

/** Whether an arrival's passengers pass border control, which keeps them longer. */
public enum ArrivalKind {
    DOMESTIC,
    INTERNATIONAL;

    public static ArrivalKind of(boolean international) {
        return international ? INTERNATIONAL : DOMESTIC;
    }

    public boolean isInternational() {
        return this == INTERNATIONAL;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
