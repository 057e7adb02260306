package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pickupbuffer.testing.Samples;

class RouteEligibilityTest {
    @Test
    void similarityWrapsPastMidnightIncludesItsLimitAndDoesNotChain() {
        Rules rules = Samples.rules("min-orders=3", "similar-hours=1.5");
        assertThat(decide(
                        rules,
                        flight(rules, "AA1", 23 * 60 + 30),
                        flight(rules, "AA2", 60),
                        flight(rules, "AA3", 150),
                        flight(rules, "AA4", 241)))
                .extracting(
                        decision -> decision.flight.number,
                        decision -> decision.basis,
                        decision -> decision.pool.used())
                .containsExactly(
                        tuple("AA2", Basis.SIMILAR, 3L),
                        tuple("AA3", Basis.TOO_FEW_ORDERS, 2L),
                        tuple("AA4", Basis.TOO_FEW_ORDERS, 1L),
                        tuple("AA1", Basis.TOO_FEW_ORDERS, 2L));
    }

    @Test
    void eachFlightGetsTheOrdersOfItsOwnWindowWhereverTheWindowHasBeen() {
        Random random = new Random(29);
        for (int hours : new int[] {0, 1, 5, 11}) {
            Rules rules = Samples.rules("min-orders=1000", "similar-hours=" + hours);
            int[] minutes =
                    random.ints(60, 0, 48).map(halfHour -> halfHour * 30).toArray();
            FlightHistory[] flights = IntStream.range(0, minutes.length)
                    .mapToObj(index -> flight(rules, "AA" + (index + 1), minutes[index]))
                    .toArray(FlightHistory[]::new);

            assertThat(decide(rules, flights)).hasSize(minutes.length).allSatisfy(decision -> {
                int own = Times.minuteOfDay(decision.scheduledTime);
                long near = Arrays.stream(minutes)
                        .filter(other -> Math.floorMod(other - own + hours * 60, 1440) <= 2 * hours * 60)
                        .count();
                assertThat(decision.pool.used()).isEqualTo(near);
            });
        }
    }

    @Test
    void twelveHoursReachEveryOrderOnce() {
        Rules rules = Samples.rules("similar-hours=12");
        assertThat(decide(rules, flight(rules, "AA1", 0), flight(rules, "AA2", 720)))
                .extracting(decision -> decision.pool.used())
                .containsExactly(2L, 2L);
    }

    @Test
    void aFlightThatMovedKeepsItsPastAndBorrowsAtItsNewTime() {
        Rules rules = Samples.rules();
        FlightHistory moved = flight(rules, "AA1", 1200);
        moved.add(LocalTime.of(8, 0), 2, Samples.tally(600, 600));
        assertThat(decide(rules, moved, flight(rules, "AA2", 480), flight(rules, "AA3", 1230)))
                .filteredOn(decision -> decision.flight.equals(moved.flight))
                .extracting(decision -> decision.scheduledTime, decision -> decision.pool.used())
                .containsExactly(tuple(LocalTime.of(20, 0), 4L));
    }

    @Test
    void outliersAreVolumeUnlessOnlyUsedOrdersAre() {
        Tally outliers = new Tally();
        outliers.tooLong = 30;
        FlightHistory history = new FlightHistory(Samples.flight("AA1 JFK-LAX"), Samples.rules().periods);
        history.add(LocalTime.MIDNIGHT, 1, outliers);
        assertThat(decide(Samples.rules(), history))
                .extracting(decision -> decision.basis)
                .containsExactly(Basis.ALL_OUTLIERS);
        assertThat(decide(Samples.rules("volume=used"), history)).isEmpty();
    }

    private static FlightHistory flight(Rules rules, String number, int clockMinute) {
        FlightHistory history = new FlightHistory(Samples.flight(number + " JFK-LAX"), rules.periods);
        history.add(Times.timeOfDay(clockMinute), 1, Samples.tally(1800));
        return history;
    }

    private static List<FlightPool> decide(Rules rules, FlightHistory... flights) {
        RouteEligibility route = new RouteEligibility(flights[0].flight.route, rules);
        List<FlightPool> decisions = new ArrayList<>();
        Arrays.stream(flights).forEach(flight -> route.add(flight).ifPresent(decisions::add));
        route.poolsWithSimilarFlights().forEach(decisions::add);
        return decisions;
    }
}
