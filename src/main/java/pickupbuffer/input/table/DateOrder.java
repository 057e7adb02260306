package pickupbuffer.input.table;

/** Whether 3/4/2024 is 3 April or 4 March. */
public enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST,
    /** Only ever given by the user, for years of two digits. */
    YEAR_FIRST
}
