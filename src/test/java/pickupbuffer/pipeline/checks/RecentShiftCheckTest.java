package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class RecentShiftCheckTest {
    private static final RecentShiftCheck CHECK = new RecentShiftCheck();

    @Test
    void aLastWeekOverFifteenMinutesOffWarns() {
        assertThat(new StatsBuilder()
                        .daily("LAX", 8, 8, 70, 30)
                        .orders("LAX", 30, 45)
                        .apply(CHECK))
                .isEmpty();
        assertThat(new StatsBuilder()
                        .daily("LAX", 8, 8, 80, 30)
                        .orders("LAX", 29, 46)
                        .apply(CHECK))
                .isEmpty();
        assertFound(
                new StatsBuilder()
                        .daily("LAX", 8, 8, 70, 30)
                        .orders("LAX", 30, 46)
                        .apply(CHECK),
                CheckCode.RECENT_SHIFT,
                WARNED,
                "LAX (46 min, against 30)");
    }
}
