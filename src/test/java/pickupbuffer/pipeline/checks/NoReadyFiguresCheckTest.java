package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pickupbuffer.rules.Tally;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.testing.Samples;

class NoReadyFiguresCheckTest {
    private static final NoReadyFiguresCheck CHECK = new NoReadyFiguresCheck();

    @Test
    void overFivePercentOfTheOrdersWithNoWaitOrShortGapsWarn() {
        assertFound(
                orders(199).flights("LAX", 1, arrivals(10, 0, 180)).apply(CHECK),
                CheckCode.NO_READY_FIGURES,
                WARNED,
                "10 of 199",
                "at LAX",
                "driver_arrived");
        assertFound(
                orders(199).flights("SFO", 1, arrivals(3, 7, 30)).apply(CHECK),
                CheckCode.NO_READY_FIGURES,
                WARNED,
                "at SFO");
        assertThat(orders(200).flights("LAX", 1, arrivals(10, 0, 180)).apply(CHECK))
                .isEmpty();
    }

    @Test
    void flightsWhereFewDriversWaitedOrNoneRecordsDoNot() {
        assertThat(orders(20).flights("LAX", 1, arrivals(19, 1, 180)).apply(CHECK))
                .isEmpty();
        assertThat(orders(20).flightsWithBuffer("LAX", 20).apply(CHECK)).isEmpty();
    }

    private static StatsBuilder orders(int count) {
        return new StatsBuilder().orders("LAX", count, 30);
    }

    private static Tally arrivals(int didNotWait, int waited, int gapSeconds) {
        Tally tally = new Tally();
        IntStream.range(0, didNotWait).forEach(order -> Samples.add(tally, Samples.pickedUp(1800, 1800 - gapSeconds)));
        IntStream.range(0, waited).forEach(order -> Samples.add(tally, Samples.pickedUp(1800, 0)));
        return tally;
    }
}
