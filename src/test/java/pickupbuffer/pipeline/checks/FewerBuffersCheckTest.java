package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.REFUSED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class FewerBuffersCheckTest {
    private static final FewerBuffersCheck CHECK = new FewerBuffersCheck();

    @Test
    void fewerThanHalfRefuseUnlessTheAirportIsNowIgnored() {
        StatsBuilder before = new StatsBuilder().flightsWithBuffer("LAX", 2).flightsWithBuffer("DEN", 2);
        assertThat(new StatsBuilder().flightsWithBuffer("LAX", 2).after(before).apply(CHECK))
                .isEmpty();
        StatsBuilder now = new StatsBuilder().flightsWithBuffer("LAX", 1).after(before);
        assertFound(now.apply(CHECK), CheckCode.FEWER_BUFFERS, REFUSED, "Only 1 flights", "DEN,,,,closed");
        assertThat(now.ignoring("DEN", 90, 1).apply(CHECK)).isEmpty();
    }
}
