package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class EmptyDaysCheckTest {
    private static final EmptyDaysCheck CHECK = new EmptyDaysCheck();

    @Test
    void aRunOfNearlyEmptyDaysIsNamedUntilItIsIgnored() {
        StatsBuilder stats = new StatsBuilder()
                .daily("LAX", 91, 12, 20, 30)
                .daily("LAX", 11, 10, 1, 30)
                .daily("LAX", 9, 1, 20, 30);
        assertFound(
                stats.apply(CHECK),
                CheckCode.EMPTY_DAYS,
                WARNED,
                "2024-03-21 to 2024-03-22",
                ",,2024-03-21,2024-03-22,empty");
        assertThat(stats.ignoring(null, 11, 10).apply(CHECK)).isEmpty();
    }

    @Test
    void withFewOrdersADayItMayBeChance() {
        assertThat(new StatsBuilder().daily("LAX", 50, 1, 19, 30).apply(CHECK)).isEmpty();
    }
}
