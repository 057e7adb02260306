package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.rules.Tally;
import pickupbuffer.summary.CheckCode;

class NoBuffersCheckTest {
    private static final NoBuffersCheck CHECK = new NoBuffersCheck();

    @Test
    void oneBufferIsEnough() {
        StatsBuilder stats = new StatsBuilder().flights("LAX", 3, new Tally());
        assertFound(stats.apply(CHECK), CheckCode.NO_BUFFERS, WARNED, "Each needs 30");
        assertThat(stats.flightsWithBuffer("LAX", 1).apply(CHECK)).isEmpty();
    }
}
