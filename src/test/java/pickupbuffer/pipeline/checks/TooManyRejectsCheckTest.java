package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.REFUSED;

import org.junit.jupiter.api.Test;
import pickupbuffer.rules.Outcome;
import pickupbuffer.summary.CheckCode;

class TooManyRejectsCheckTest {
    private static final TooManyRejectsCheck CHECK = new TooManyRejectsCheck();

    @Test
    void theLimitItselfIsAllowed() {
        assertThat(new StatsBuilder()
                        .rows(Outcome.USED, 95)
                        .rows(Outcome.REJECTED, 5)
                        .apply(CHECK))
                .isEmpty();
        assertThat(new StatsBuilder("max-rejected=50")
                        .rows(Outcome.USED, 5)
                        .rows(Outcome.REJECTED, 5)
                        .apply(CHECK))
                .isEmpty();
    }

    @Test
    void rowsThatWouldNotCountDoNotDiluteTheShare() {
        StatsBuilder stats = new StatsBuilder()
                .rows(Outcome.USED, 94)
                .rows(Outcome.REJECTED, 5)
                .rows(Outcome.EXCLUDED, 99)
                .rows(Outcome.NO_FLIGHT, 99)
                .rows(Outcome.OUTSIDE_WINDOW, 99);
        assertFound(stats.apply(CHECK), CheckCode.TOO_MANY_REJECTS, REFUSED, "5 of 99 rows of the orders");
    }
}
