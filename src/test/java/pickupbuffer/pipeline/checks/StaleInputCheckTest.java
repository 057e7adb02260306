package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class StaleInputCheckTest {
    private static final StaleInputCheck CHECK = new StaleInputCheck();

    @Test
    void ordersOverAWeekOldWarn() {
        assertThat(new StatsBuilder().daily("LAX", 7, 7, 1, 30).apply(CHECK)).isEmpty();
        assertFound(
                new StatsBuilder().daily("LAX", 8, 8, 1, 30).apply(CHECK),
                CheckCode.STALE_ORDERS,
                WARNED,
                "8 days old");
    }

    @Test
    void ordersThatFindNoLandingBlameTheFlightsTable() {
        assertFound(
                new StatsBuilder()
                        .daily("LAX", 8, 8, 1, 30)
                        .unmatched("LAX", 2, 1)
                        .apply(CHECK),
                CheckCode.STALE_FLIGHTS,
                WARNED,
                "Later orders");
        assertFound(
                new StatsBuilder().orders("LAX", 1, 30).unmatched("LAX", 3, 20).apply(CHECK),
                CheckCode.STALE_FLIGHTS,
                WARNED,
                "2024-03-29");
    }
}
