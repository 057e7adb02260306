package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class SilentAirportsCheckTest {
    private static final SilentAirportsCheck CHECK = new SilentAirportsCheck();

    @Test
    void aSilentWeekIsNamedUntilItIsIgnored() {
        StatsBuilder stats = new StatsBuilder().daily("DEN", 91, 8, 3, 30);
        assertFound(stats.apply(CHECK), CheckCode.SILENT_AIRPORTS, WARNED, "DEN (0, against 21)", "DEN,,,,closed");
        assertThat(stats.ignoring("DEN", 7, 1).apply(CHECK)).isEmpty();
    }

    @Test
    void withFewOrdersAWeekItMayBeChance() {
        assertThat(new StatsBuilder().daily("DEN", 91, 8, 2, 30).apply(CHECK)).isEmpty();
    }
}
