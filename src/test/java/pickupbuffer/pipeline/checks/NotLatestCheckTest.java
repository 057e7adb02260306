package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class NotLatestCheckTest {
    private static final NotLatestCheck CHECK = new NotLatestCheck();

    @Test
    void onlyALaterDateWarns() {
        assertThat(new StatsBuilder().latestPublished(StatsBuilder.AS_OF).apply(CHECK))
                .isEmpty();
        assertFound(
                new StatsBuilder()
                        .latestPublished(StatsBuilder.AS_OF.plusDays(1))
                        .apply(CHECK),
                CheckCode.NOT_LATEST,
                WARNED,
                "readers get 2024-04-02");
    }
}
