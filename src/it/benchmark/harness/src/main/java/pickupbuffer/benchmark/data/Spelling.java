package pickupbuffer.benchmark.data;

/** How an export writes its ids and its times. */
public record Spelling(Ids ids, Times times) {
    static final Spelling PLAIN = new Spelling(Ids.HEX, Times.ISO);

    /** The forms of an order id. */
    public enum Ids {
        /** 62a743a3296f3ac64293ddc7e6ef4213 */
        HEX,
        /** 62a743a3-296f-3ac6-4293-ddc7e6ef4213 */
        UUID,
        /** B9-0001234 */
        TEXT,
        /** 10001234 */
        WHOLE_NUMBER;

        private static final int PER_PREFIX = 10_000_000;

        String of(Order order) {
            return switch (this) {
                case HEX -> order.id();
                case UUID -> withHyphens(order.id());
                case TEXT -> "B" + order.serial() / PER_PREFIX + "-" + lastSevenDigits(order.serial());
                case WHOLE_NUMBER -> Long.toString(PER_PREFIX + order.serial());
            };
        }

        private static String lastSevenDigits(long serial) {
            return Long.toString(PER_PREFIX + serial % PER_PREFIX).substring(1);
        }

        private static String withHyphens(String hex) {
            return String.join(
                    "-",
                    hex.substring(0, 8),
                    hex.substring(8, 12),
                    hex.substring(12, 16),
                    hex.substring(16, 20),
                    hex.substring(20));
        }
    }

    /** The forms of a time. */
    public enum Times {
        /** 2024-03-20 13:05:00 */
        ISO,
        /** 2024-03-20T13:05:00-07:00 */
        OFFSET,
        /** 3/20/2024 13:05:00, whose length varies */
        SLASHED,
        /** 1710965100000 */
        EPOCH_MILLIS
    }
}
