package pickupbuffer.benchmark.data;

/** How orders are spread over flights. */
enum Shape {
    /** Equally, except that one flight in eight is rarely booked and so needs similar flights. */
    UNIFORM,
    /** The flight of rank n gets 1/n of the orders of the first. */
    ZIPF,
    /** Half of all rows name the first flight; the rest are uniform. */
    HALF_ON_ONE,
    /** Uniform, but a third of the rows have a placeholder for a flight number. */
    PLACEHOLDERS,
    /** Uniform, with every flight on the same route. */
    ONE_ROUTE,
    /** Every order is on the first flight. */
    ALL_ON_ONE;

    private static final double USUAL_PLACEHOLDER_SHARE = 0.03;

    double placeholderShare() {
        return this == PLACEHOLDERS ? 1.0 / 3 : USUAL_PLACEHOLDER_SHARE;
    }

    /** Each flight's share of the orders. */
    double[] shares(int flights) {
        double[] shares = new double[flights];
        double total = 0;
        for (int index = 0; index < flights; index++) {
            shares[index] = weight(index);
            total += shares[index];
        }
        // Placeholders hide some of the hot flight's rows, so it needs a little over half.
        double hotShare = this == HALF_ON_ONE ? 0.5 / (1 - placeholderShare()) : 0;
        for (int index = 0; index < flights; index++) {
            shares[index] *= (1 - hotShare) / total;
        }
        shares[0] += hotShare;
        return shares;
    }

    private double weight(int index) {
        return switch (this) {
            case ZIPF -> 1.0 / (index + 1);
            case ALL_ON_ONE -> index == 0 ? 1 : 0;
            default -> index % 8 == 7 ? 0.06 : 1;
        };
    }
}
