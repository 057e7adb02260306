package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.summary.CheckCode;

class NotComparedCheckTest {
    private static final NotComparedCheck CHECK = new NotComparedCheck();

    @Test
    void itSaysHowMuchWasCompared() {
        assertThat(new StatsBuilder().apply(CHECK)).isEmpty();
        assertFound(
                new StatsBuilder().comparisonFault("It is cut.").apply(CHECK),
                CheckCode.NOT_COMPARED,
                WARNED,
                "No comparison",
                "It is cut.");
        assertFound(
                new StatsBuilder()
                        .after(new StatsBuilder())
                        .comparisonFault("It is cut.")
                        .apply(CHECK),
                CheckCode.NOT_COMPARED,
                WARNED,
                "only in part");
    }
}
