package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.KNOWN;
import static pickupbuffer.summary.Finding.Status.REFUSED;

import java.util.List;
import org.junit.jupiter.api.Test;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

class MixedTimeKindsCheckTest {
    private static final MixedTimeKindsCheck CHECK = new MixedTimeKindsCheck();

    @Test
    void aSlowDestinationNeedsMixedKindsToBeSuspect() {
        assertThat(new StatsBuilder().orders("LAX", 100, 90).apply(CHECK)).isEmpty();
        assertThat(mixed().orders("LAX", 98, 90).orders("LAX", 2, 30).apply(CHECK))
                .isEmpty();
        assertFound(
                mixed().orders("LAX", 100, 90).apply(CHECK),
                CheckCode.MIXED_TIME_KINDS,
                REFUSED,
                "LAX (median 90 min)",
                "they differ");
    }

    @Test
    void onlyANewDestinationRefusesAgain() {
        Finding forced = Finding.refusal(CheckCode.MIXED_TIME_KINDS, "")
                .about(List.of("LAX"))
                .forced();
        StatsBuilder stats = mixed().orders("LAX", 100, 90).after(new StatsBuilder(), forced);
        assertFound(stats.apply(CHECK), CheckCode.MIXED_TIME_KINDS, KNOWN, "LAX");
        assertFound(stats.orders("SFO", 100, 90).apply(CHECK), CheckCode.MIXED_TIME_KINDS, REFUSED, "SFO");
    }

    private static StatsBuilder mixed() {
        return new StatsBuilder().scanSaw(ExampleKind.MIXED_TIME_KINDS, "they differ");
    }
}
