package pickupbuffer.rules;

/** Why a flight has the buffer it has, or none. */
public enum Basis {
    OWN,
    SIMILAR,
    TOO_FEW_ORDERS,
    ALL_OUTLIERS;

    public boolean hasBuffer() {
        return this == OWN || this == SIMILAR;
    }
}
