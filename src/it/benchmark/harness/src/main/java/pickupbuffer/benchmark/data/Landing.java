package pickupbuffer.benchmark.data;

/** One day's arrival of a flight. Times are instants, in seconds since 1970. */
record Landing(Flight flight, long scheduled, long actual) {
    /** Stands for an empty time. */
    static final long NEVER = Long.MIN_VALUE;

    long scheduledLocal() {
        return flight.destination().localTime(scheduled);
    }

    long actualLocal() {
        return flight.destination().localTime(actual);
    }
}
