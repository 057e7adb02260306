package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LandingsTest {
    private static final int JFK = AirportCode.parse("JFK");
    private static final int EWR = AirportCode.parse("EWR");

    private final Landings landings = new Landings();

    @Test
    void aTieGoesToTheLeastActualThenScheduledThenOrigin() {
        Landing least = new Landing(1, EWR, 10, 900, Times.NONE);
        List.of(
                        new Landing(1, EWR, 0, 1100, Times.NONE),
                        new Landing(1, JFK, 10, 900, Times.NONE),
                        least,
                        new Landing(1, EWR, 20, 900, Times.NONE))
                .forEach(landings::add);
        assertThat(landings.nearest(1000, AirportCode.NONE)).isSameAs(least);
        assertThat(landings.nearest(1000, JFK).origin).isEqualTo(JFK);
    }

    @Test
    void twelveHoursIsTheFarthestEitherWay() {
        landings.add(new Landing(1, JFK, 0, 0, Times.NONE));
        landings.add(new Landing(1, JFK, 99, Times.NONE, Times.NONE));
        assertThat(LongStream.of(-43_201, -43_200, 43_200, 43_201)
                        .mapToObj(pickup -> landings.nearest(pickup, JFK) != null))
                .containsExactly(false, true, true, false);
    }

    @Test
    void theLatestOfManyVersionsWins() {
        IntStream.range(0, 5000).forEach(version -> landings.add(new Landing(1, JFK, 0, 5000 - version, version)));
        assertThat(landings.winners()).extracting(landing -> landing.actual).containsExactly(1L);
    }
}
