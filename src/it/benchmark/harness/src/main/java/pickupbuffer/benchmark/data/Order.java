package pickupbuffer.benchmark.data;

/** One row: a version of an order. The serial is another form of its id. Times are instants, in seconds since 1970. */
record Order(
        String id, long serial, String typedFlightNumber, Landing landing, long pickup, String status, long updated) {
    String origin() {
        return landing.flight().origin().code();
    }

    String destination() {
        return landing.flight().destination().code();
    }

    long pickupLocal() {
        return landing.flight().destination().localTime(pickup);
    }

    long updatedLocal() {
        return landing.flight().destination().localTime(updated);
    }
}
