package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Tally;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.testing.Samples;

class NoReadyFiguresCheckTest {
    private static final NoReadyFiguresCheck CHECK = new NoReadyFiguresCheck();

    @Test
    void arrivalsWithNoWaitWarn() {
        Tally neverWaited = new Tally();
        neverWaited.add(Samples.pickedUp(1800, 1800), Outcome.USED, Samples.rules().readiness);
        assertFound(
                new StatsBuilder().flights("LAX", 2, neverWaited).apply(CHECK),
                CheckCode.NO_READY_FIGURES,
                WARNED,
                "For 2 of the flights");
        assertThat(new StatsBuilder().flightsWithBuffer("LAX", 2).apply(CHECK)).isEmpty();
    }
}
