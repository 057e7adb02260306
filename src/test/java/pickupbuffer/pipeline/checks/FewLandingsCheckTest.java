package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.REFUSED;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class FewLandingsCheckTest {
    private static final FewLandingsCheck CHECK = new FewLandingsCheck();

    @Test
    void overHalfOfAHundredRefuse() {
        assertFound(
                new StatsBuilder().orders("LAX", 49, 30).unmatched("SFO", 1, 51).apply(CHECK),
                CheckCode.FEW_LANDINGS,
                REFUSED,
                "AA1 to SFO (51)",
                "Check actual_landing");
    }

    @Test
    void overATenthWarn() {
        assertFound(
                new StatsBuilder().orders("LAX", 50, 30).unmatched("SFO", 1, 50).apply(CHECK),
                CheckCode.FEW_LANDINGS,
                WARNED,
                "50 of 100");
        assertFound(
                new StatsBuilder().unmatched("SFO", 1, 99).apply(CHECK), CheckCode.FEW_LANDINGS, WARNED, "99 of 99");
        assertThat(new StatsBuilder()
                        .orders("LAX", 90, 30)
                        .unmatched("SFO", 1, 10)
                        .apply(CHECK))
                .isEmpty();
    }
}
