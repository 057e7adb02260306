package pickupbuffer.input.decode;

/** Why a row is rejected, in words that say how to fix it. */
public enum RejectCause {
    WRONG_WIDTH("the line cannot be split into its columns"),
    UNKNOWN_DESTINATION("no time zone is known for this airport; add it with --airports"),
    NO_AIRPORT_CODE("not an airport code; give a column of IATA or ICAO codes, such as LAX or KLAX"),
    EMPTY("empty"),
    UNREADABLE_TIME("not a date and time in a known form, such as 2024-03-20 12:55"),
    SERIAL_NUMBER("a spreadsheet's day number; format the column as a date and time, and save again"),
    DATE_ONLY("a date with no time of day"),
    CLOCK_CHANGE("in the hour that a clock change repeats or skips; write it with its offset"),
    UNKNOWN_STATUS("unknown status; name those that mean the pickup happened with --completed-status"),
    UNKNOWN_FLAG("neither true nor false; write true, false, yes, no, a number or a time"),
    UNKNOWN_CHANGE("unknown kind of change; for SQL Server's digits give --column change_type=NAME, and to ignore the"
            + " column give --column change_type="),
    RUINED("a spreadsheet ruined this as a number; export the column as text"),
    WRONG_ENCODING("not valid in the encoding; give the right --encoding");

    public final String words;

    RejectCause(String words) {
        this.words = words;
    }
}
