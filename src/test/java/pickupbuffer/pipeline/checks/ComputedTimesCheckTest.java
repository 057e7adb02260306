package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.KNOWN;
import static pickupbuffer.summary.Finding.Status.REFUSED;
import static pickupbuffer.summary.Finding.Status.WARNED;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import pickupbuffer.rules.Order;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

class ComputedTimesCheckTest {
    private static final ComputedTimesCheck CHECK = new ComputedTimesCheck();
    private static final Consumer<Order> COPIED = order -> order.actualSeconds = order.scheduledSeconds;
    private static final Consumer<Order> BOOKED = order -> order.pickupSeconds = order.actualSeconds + 35 * 60;
    private static final Consumer<Order> BOOKED_BY_SCHEDULE =
            order -> order.pickupSeconds = order.scheduledSeconds + 45 * 60;

    @Test
    void overSixtyPercentOfOneKindNameTheColumn() {
        assertThat(new StatsBuilder()
                        .orders("LAX", 40, 30)
                        .changing(COPIED)
                        .orders("LAX", 60, 30)
                        .apply(CHECK))
                .isEmpty();
        assertFound(
                new StatsBuilder()
                        .orders("LAX", 39, 30)
                        .changing(COPIED)
                        .orders("LAX", 61, 30)
                        .apply(CHECK),
                CheckCode.COMPUTED_TIMES,
                WARNED,
                "At LAX, actual_landing looks copied");
        assertFound(
                new StatsBuilder().changing(BOOKED).orders("LAX", 100, 30).apply(CHECK),
                CheckCode.COMPUTED_TIMES,
                WARNED,
                "At LAX, pickup_time looks booked");
        assertFound(
                new StatsBuilder()
                        .changing(BOOKED_BY_SCHEDULE)
                        .orders("LAX", 100, 30)
                        .apply(CHECK),
                CheckCode.COMPUTED_TIMES,
                WARNED,
                "pickup_time looks booked");
    }

    @Test
    void itRefusesFromAThousandOrdersAndOverFivePercent() {
        assertFound(
                new StatsBuilder().changing(BOOKED).orders("LAX", 999, 30).apply(CHECK),
                CheckCode.COMPUTED_TIMES,
                WARNED,
                "LAX");
        assertFound(
                new StatsBuilder().changing(BOOKED).orders("LAX", 1000, 30).apply(CHECK),
                CheckCode.COMPUTED_TIMES,
                REFUSED,
                "LAX");
        assertFound(
                new StatsBuilder()
                        .orders("SFO", 19_000, 30)
                        .changing(BOOKED)
                        .orders("LAX", 1000, 30)
                        .apply(CHECK),
                CheckCode.COMPUTED_TIMES,
                WARNED,
                "At LAX,");
    }

    @Test
    void oneForceSettlesIt() {
        Finding forced = Finding.refusal(CheckCode.COMPUTED_TIMES, "").forced();
        assertFound(
                new StatsBuilder()
                        .changing(BOOKED)
                        .orders("LAX", 1000, 30)
                        .after(new StatsBuilder(), forced)
                        .apply(CHECK),
                CheckCode.COMPUTED_TIMES,
                KNOWN,
                "LAX");
    }
}
