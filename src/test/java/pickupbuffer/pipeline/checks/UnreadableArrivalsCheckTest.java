package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.summary.CheckCode;

class UnreadableArrivalsCheckTest {
    private static final UnreadableArrivalsCheck CHECK = new UnreadableArrivalsCheck();

    @Test
    void anUnreadableValueIsShown() {
        assertThat(new StatsBuilder().apply(CHECK)).isEmpty();
        assertFound(
                new StatsBuilder()
                        .scanSaw(ExampleKind.UNREADABLE_ARRIVAL, "soon")
                        .apply(CHECK),
                CheckCode.UNREADABLE_ARRIVALS,
                WARNED,
                "driver_arrived",
                "'soon'");
    }
}
