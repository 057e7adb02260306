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
        assertFound(
                stats.apply(CHECK),
                CheckCode.SILENT_AIRPORTS,
                WARNED,
                "DEN (0 in the last 7 days, against 21)",
                "DEN,,,,closed");
        assertThat(stats.ignoring("DEN", 7, 1).apply(CHECK)).isEmpty();
    }

    @Test
    void twoSilentDaysAreEnoughAtABusyAirport() {
        StatsBuilder stats = new StatsBuilder().daily("DEN", 30, 3, 20, 30).daily("DEN", 2, 1, 1, 30);

        assertFound(stats.apply(CHECK), CheckCode.SILENT_AIRPORTS, WARNED, "DEN (2 in the last 2 days, against 40)");
        assertThat(stats.ignoring("DEN", 2, 1).apply(CHECK)).isEmpty();
        assertThat(new StatsBuilder().daily("DEN", 30, 2, 20, 30).apply(CHECK)).isEmpty();
        assertThat(new StatsBuilder().daily("DEN", 30, 3, 19, 30).apply(CHECK)).isEmpty();
    }

    @Test
    void anAirportThatIsAlwaysQuietAtWeekendsIsNotSilent() {
        StatsBuilder stats = new StatsBuilder();
        for (int monday = 7; monday <= 91; monday += 7) {
            stats.daily("LCY", monday, monday - 4, 30, 30);
        }

        assertThat(stats.apply(CHECK)).isEmpty();
    }

    @Test
    void withFewOrdersAWeekItMayBeChance() {
        assertThat(new StatsBuilder().daily("DEN", 91, 8, 2, 30).apply(CHECK)).isEmpty();
    }
}
