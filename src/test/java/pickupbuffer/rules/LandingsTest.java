package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import pickupbuffer.testing.Samples;

class LandingsTest {
    private static final int JFK = AirportCode.parse("JFK");
    private static final int EWR = AirportCode.parse("EWR");

    private final Landings landings = new Landings();

    @Test
    void aTieGoesToTheLeastActualThenScheduledThenOrigin() {
        Landing least = landing(EWR, 10, 900);
        List.of(landing(EWR, 0, 1100), landing(JFK, 10, 900), least, landing(EWR, 20, 900))
                .forEach(landings::add);
        assertThat(joined(1000, AirportCode.NONE))
                .extracting(order -> order.origin, order -> order.scheduledSeconds, order -> order.actualSeconds)
                .containsExactly(EWR, 10L, 900L);
        assertThat(joined(1000, JFK).origin).isEqualTo(JFK);
    }

    @Test
    void aThroughFlightTakesTheLastLegsLandingAndKeepsItsOwnOrigin() {
        landings.add(landing(JFK, 0, 900));

        assertThat(joined(1000, EWR))
                .extracting(order -> order.origin, order -> order.actualSeconds)
                .containsExactly(EWR, 900L);

        landings.add(landing(EWR, 0, 100));

        assertThat(joined(1000, EWR).actualSeconds).isEqualTo(100);
    }

    @Test
    void twelveHoursIsTheFarthestEitherWay() {
        landings.add(landing(JFK, 0, 0));
        landings.add(landing(JFK, 99, Times.NONE));
        assertThat(LongStream.of(-43_201, -43_200, 43_200, 43_201).mapToObj(pickup -> joined(pickup, JFK) != null))
                .containsExactly(false, true, true, false);
    }

    private Order joined(long pickup, int origin) {
        Order order = Samples.pickedUp(pickup, Times.NONE);
        order.origin = origin;
        return landings.fillInNearest(order) ? order : null;
    }

    private static Landing landing(int origin, long scheduled, long actual) {
        return new Landing(Samples.key("AA1", "LAX"), origin, scheduled, actual);
    }
}
