package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.REFUSED;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class MostlyOutliersCheckTest {
    private static final MostlyOutliersCheck CHECK = new MostlyOutliersCheck();

    @Test
    void overFivePercentOfTheOrdersRefuse() {
        assertFound(
                new StatsBuilder()
                        .orders("LAX", 1899, 30)
                        .orders("SFO", 100, 210)
                        .apply(CHECK),
                CheckCode.MOSTLY_OUTLIERS,
                REFUSED,
                "SFO (median 210 min)");
        assertFound(
                new StatsBuilder()
                        .orders("LAX", 1900, 30)
                        .orders("SFO", 100, 210)
                        .apply(CHECK),
                CheckCode.MOSTLY_OUTLIERS,
                WARNED,
                "SFO");
    }

    @Test
    void halfAsOutliersOrASmallDestinationPass() {
        assertThat(new StatsBuilder()
                        .orders("SFO", 50, 30)
                        .orders("SFO", 50, 210)
                        .apply(CHECK))
                .isEmpty();
        assertThat(new StatsBuilder().orders("SFO", 99, 210).apply(CHECK)).isEmpty();
    }
}
