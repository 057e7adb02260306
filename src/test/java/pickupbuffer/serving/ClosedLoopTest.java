package pickupbuffer.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.config.ServingSettings;
import pickupbuffer.lookup.ServingPolicy;
import pickupbuffer.lookup.Source;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;
import pickupbuffer.testing.Samples;

/** Simulated drivers follow the figure that is served by default, which is then learned again from their pickups. */
class ClosedLoopTest {
    private static final int READY_MINUTES = 38;
    private static final int ROUNDS = 32;

    /** Drivers come within about 4 minutes of their mean lateness, and loading takes between the two times. */
    private record Fleet(int lateness, int minLoading, int maxLoading) {}

    private final Random random = new Random(19);

    @ParameterizedTest
    @CsvSource({"0,1,4,33,76", "3,1,5,37,108", "0,3,8,39,104", "3,3,8,46,132"})
    void withALeadTheMeanOfPickupsStaysBounded(
            int lateness, int minLoading, int maxLoading, int expected, int withNoLead) {
        Fleet fleet = new Fleet(lateness, minLoading, maxLoading);
        List<int[]> flights = follow(fleet, false);

        assertThat(mean(flights, 15)).isCloseTo(expected, within(1.0));
        assertThat(mean(flights, ROUNDS - 1)).isCloseTo(mean(flights, 23), within(1.0));
        assertThat(mean(follow(fleet, false, "lead=0"), 15)).isCloseTo(withNoLead, within(2.0));
    }

    @ParameterizedTest
    @CsvSource({"0,1,4", "3,1,5", "0,3,8", "3,3,8"})
    void theReadyFigureStaysNearTheTruth(int lateness, int minLoading, int maxLoading) {
        List<int[]> flights = follow(new Fleet(lateness, minLoading, maxLoading), true);
        double early = (double) flights.stream()
                        .filter(served -> Arrays.stream(served).anyMatch(minutes -> minutes < READY_MINUTES - 10))
                        .count()
                / flights.size();

        assertThat(mean(flights, ROUNDS - 1)).isCloseTo(READY_MINUTES, within(2.0));
        assertThat(early).isLessThan(0.1);
    }

    private static double mean(List<int[]> flights, int round) {
        return flights.stream().mapToInt(served -> served[round]).average().orElseThrow();
    }

    private List<int[]> follow(Fleet fleet, boolean recordsArrival, String... settings) {
        ServingPolicy policy = ServingSettings.policy(Samples.settings(settings), List.of());
        Rules rules = Samples.rules();
        return IntStream.range(0, 60)
                .mapToObj(flight -> {
                    LinkedList<Tally> months = new LinkedList<>(List.of(new Tally(), new Tally(), new Tally()));
                    int[] served = new int[ROUNDS];
                    for (int round = 0; round < ROUNDS; round++) {
                        months.removeLast();
                        months.addFirst(month(
                                fleet,
                                round == 0 ? (recordsArrival ? 60 : 45) : served[round - 1],
                                flight % 2 == 0 ? 30 : 200,
                                recordsArrival,
                                rules));
                        Pool pool = new Pool(months);
                        Figures figures = new Averager(rules, policy.statistic).figuresOf(pool);
                        served[round] =
                                policy.recommend(figures, PoolSize.of(pool, rules.volume), Source.FLIGHT).minutes;
                    }
                    return served;
                })
                .toList();
    }

    private Tally month(Fleet fleet, int served, int orders, boolean recordsArrival, Rules rules) {
        Tally month = new Tally();
        for (int order = 0; order < orders; order++) {
            double ready = READY_MINUTES * Math.exp(0.3 * random.nextGaussian() - 0.3 * 0.3 / 2);
            double driver = served + fleet.lateness + 4 * random.nextGaussian();
            double pickup = Math.max(ready, driver) + random.nextDouble(fleet.minLoading, fleet.maxLoading);
            if (recordsArrival && random.nextInt(100) == 0) {
                // A stray row, as when an app is tapped too early.
                driver = 2;
                pickup = 15;
            }
            month.add(
                    Samples.pickedUp(Math.round(pickup * 60), recordsArrival ? Math.round(driver * 60) : Times.NONE),
                    Outcome.USED,
                    rules.readiness);
        }
        return month;
    }
}
