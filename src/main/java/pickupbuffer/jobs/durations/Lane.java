package pickupbuffer.jobs.durations;

/** What a block of the shuffle holds, in the order that a reducer needs them. */
enum Lane {
    LANDINGS(0),
    /** The same landings for a heavy key's other salts, which join with them but do not count them again. */
    COPIED_LANDINGS(1),
    ORDERS(2);

    final int number;

    Lane(int number) {
        this.number = number;
    }
}
