package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class FewerArrivalsCheckTest {
    private static final FewerArrivalsCheck CHECK = new FewerArrivalsCheck();

    @Test
    void underHalfOfTheEarlierShareWarns() {
        assertThat(recentArrivals(50, 50).apply(CHECK)).isEmpty();
        assertFound(
                recentArrivals(49, 51).apply(CHECK),
                CheckCode.FEWER_ARRIVALS,
                WARNED,
                "driver_arrived",
                "LAX (49.0%, against 100.0%)");
    }

    @Test
    void itNeedsAHundredRecentOrders() {
        assertThat(recentArrivals(0, 99).apply(CHECK)).isEmpty();
    }

    private static StatsBuilder recentArrivals(int with, int without) {
        return new StatsBuilder()
                .orders("LAX", without, 30)
                .changing(order -> order.driverArrivedSeconds = order.actualSeconds)
                .daily("LAX", 8, 8, 100, 30)
                .orders("LAX", with, 30);
    }
}
