package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.REFUSED;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class DestinationsChangedCheckTest {
    private static final DestinationsChangedCheck CHECK = new DestinationsChangedCheck();

    @Test
    void losingMostOrdersOrMovingFarRefuses() {
        StatsBuilder before = new StatsBuilder().orders("LAX", 200, 30);
        assertThat(new StatsBuilder().orders("LAX", 100, 45).after(before).apply(CHECK))
                .isEmpty();
        assertFound(
                new StatsBuilder().orders("LAX", 99, 30).after(before).apply(CHECK),
                CheckCode.DESTINATIONS_CHANGED,
                REFUSED,
                "200 orders to 99",
                "LAX,,,,closed");
        assertFound(
                new StatsBuilder().orders("LAX", 200, 46).after(before).apply(CHECK),
                CheckCode.DESTINATIONS_CHANGED,
                REFUSED,
                "30 to 46 minutes",
                "LAX,,,2024-03-24,changed");
    }

    @Test
    void aSmallShareWarnsAndANewIgnoredLineSettlesIt() {
        StatsBuilder before = new StatsBuilder().orders("LAX", 1900, 30).orders("SFO", 100, 30);
        StatsBuilder now = new StatsBuilder().orders("LAX", 1900, 30).after(before);
        assertFound(now.apply(CHECK), CheckCode.DESTINATIONS_CHANGED, WARNED, "SFO has gone");
        assertThat(now.ignoring("SFO", 90, 1).apply(CHECK)).isEmpty();
    }
}
