package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.REFUSED;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class SharedIdsCheckTest {
    private static final SharedIdsCheck CHECK = new SharedIdsCheck();

    @Test
    void overTwoPercentAndTenIdsRefuse() {
        assertFound(
                new StatsBuilder().ids(499, 10).apply(CHECK),
                CheckCode.SHARED_IDS,
                REFUSED,
                "10 of 499",
                "order_id=booking+leg");
    }

    @Test
    void fewerOnlyWarn() {
        assertFound(new StatsBuilder().ids(500, 10).apply(CHECK), CheckCode.SHARED_IDS, WARNED, "10 of 500");
        assertFound(new StatsBuilder().ids(20, 9).apply(CHECK), CheckCode.SHARED_IDS, WARNED, "9 of 20");
        assertThat(new StatsBuilder().ids(20, 0).apply(CHECK)).isEmpty();
    }
}
