package pickupbuffer.benchmark.data;

import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Draws the orders of a landing, with the dirt of a real export. */
final class Bookings {
    private static final double BOOKED_VERSION_SHARE = 0.06;
    private static final double CORRECTED_VERSION_SHARE = 0.02;
    private static final double DUPLICATE_SHARE = 0.005;
    private static final double CANCELLED_SHARE = 0.04;
    private static final double RESPELLED_SHARE = 0.15;
    private static final double TOO_SHORT_SHARE = 0.003;
    private static final double TOO_LONG_SHARE = 0.012;
    private static final List<String> PLACEHOLDERS = List.of("", "TBD", "0000", "N/A", "unknown");
    private static final int HOUR = 3600;

    static final double ROWS_PER_ORDER = 1 + BOOKED_VERSION_SHARE + CORRECTED_VERSION_SHARE + DUPLICATE_SHARE;
    static final int LONGEST_LEAD_DAYS = 3;

    private final Landing landing;
    private final double placeholderShare;
    private final SplittableRandom random;

    Bookings(Landing landing, double placeholderShare, SplittableRandom random) {
        this.landing = landing;
        this.placeholderShare = placeholderShare;
        this.random = random;
    }

    /** Draws one order and hands over each of its versions. */
    void drawOrder(long serial, Consumer<Order> rows) {
        String id =
                HexFormat.of().toHexDigits(random.nextLong()) + HexFormat.of().toHexDigits(random.nextLong());
        String placeholder = chance(placeholderShare) ? anyOf(PLACEHOLDERS) : null;
        long landed = landing.actual() == Landing.NEVER ? landing.scheduled() : landing.actual();
        long pickup = landed + durationSeconds();
        long closed = pickup + random.nextInt(15 * 60, 2 * HOUR);

        if (chance(BOOKED_VERSION_SHARE)) {
            Landing notYetLanded = new Landing(landing.flight(), landing.scheduled(), Landing.NEVER);
            long booked = landing.scheduled() - random.nextInt(2 * HOUR, LONGEST_LEAD_DAYS * 24 * HOUR);
            rows.accept(new Order(id, serial, typed(placeholder), notYetLanded, Landing.NEVER, "booked", booked));
        }
        if (chance(CORRECTED_VERSION_SHARE)) {
            // A later pickup time in an earlier version: only updated_at shows that it loses.
            long mistaken = pickup + random.nextInt(60, 600);
            rows.accept(new Order(id, serial, typed(placeholder), landing, mistaken, "completed", mistaken));
        }
        Order last = chance(CANCELLED_SHARE)
                ? new Order(id, serial, typed(placeholder), landing, Landing.NEVER, "cancelled", closed)
                : new Order(id, serial, typed(placeholder), landing, pickup, "completed", closed);
        rows.accept(last);
        if (chance(DUPLICATE_SHARE)) {
            rows.accept(last);
        }
    }

    private long durationSeconds() {
        if (chance(TOO_SHORT_SHARE)) {
            return random.nextInt(-600, 300);
        }
        if (chance(TOO_LONG_SHARE)) {
            return random.nextInt(3 * HOUR, 14 * HOUR);
        }
        return Math.round(landing.flight().walkSeconds() * StrictMath.exp(0.3 * random.nextGaussian()));
    }

    private String typed(String placeholder) {
        if (placeholder != null) {
            return placeholder;
        }
        return chance(RESPELLED_SHARE)
                ? anyOf(landing.flight().spellings())
                : landing.flight().number();
    }

    private String anyOf(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean chance(double share) {
        return random.nextDouble() < share;
    }
}
