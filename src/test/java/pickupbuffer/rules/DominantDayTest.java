package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.testing.Samples;

class DominantDayTest {
    @ParameterizedTest
    @CsvSource({"10,3,26,true", "9,1,0,false", "10,3,27,false", "12,4,0,false", "13,4,0,true"})
    void aDayNeedsTenOrdersOverAQuarterAndOverThreeTimesTheNext(
            int busiest, int next, int singleDays, boolean dominates) {
        Pool pool = Pool.empty(2);
        add(pool.period(0), 200, next);
        add(pool.period(1), 100, busiest);
        IntStream.range(0, singleDays).forEach(day -> add(pool.period(1), 101 + day, 1));

        assertThat(DominantDay.of(pool).map(day -> day.date))
                .isEqualTo(dominates ? Optional.of(LocalDate.ofEpochDay(100)) : Optional.empty());
    }

    private static void add(Tally tally, long epochDay, int orders) {
        IntStream.range(0, orders).forEach(order -> Samples.add(tally, Samples.pickedUp(1800, Times.NONE), epochDay));
    }
}
