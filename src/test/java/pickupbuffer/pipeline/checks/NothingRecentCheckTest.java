package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.REFUSED;

import org.junit.jupiter.api.Test;
import pickupbuffer.rules.Outcome;
import pickupbuffer.summary.CheckCode;

class NothingRecentCheckTest {
    private static final NothingRecentCheck CHECK = new NothingRecentCheck();

    @Test
    void oneUsedOrderInTheLatestPeriodIsEnough() {
        assertThat(new StatsBuilder().daily("LAX", 31, 31, 1, 30).apply(CHECK)).isEmpty();
        assertFound(
                new StatsBuilder().daily("LAX", 32, 32, 1, 30).apply(CHECK),
                CheckCode.NOTHING_RECENT,
                REFUSED,
                "2024-03-01 to 2024-03-31",
                "Check --as-of");
    }

    @Test
    void theAdviceFollowsTheCommonestOutcome() {
        assertFound(
                new StatsBuilder()
                        .orders("LAX", 2, 500)
                        .rows(Outcome.EXCLUDED, 1)
                        .apply(CHECK),
                CheckCode.NOTHING_RECENT,
                REFUSED,
                "--max-minutes");
        assertFound(
                new StatsBuilder()
                        .orders("LAX", 2, 500)
                        .rows(Outcome.EXCLUDED, 3)
                        .apply(CHECK),
                CheckCode.NOTHING_RECENT,
                REFUSED,
                "--where");
    }
}
