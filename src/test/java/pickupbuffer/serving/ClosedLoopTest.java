package pickupbuffer.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import pickupbuffer.config.ServingSettings;
import pickupbuffer.lookup.ServingPolicy;
import pickupbuffer.lookup.Source;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;
import pickupbuffer.testing.Samples;

/** Simulated drivers follow the figure that is served by default, which is then learned again from their pickups. */
class ClosedLoopTest {
    private static final int ROUNDS = 32;
    private static final Rules RULES = Samples.rules();

    /** Drivers come within about 4 minutes of their mean lateness, and loading takes between the two times. */
    private record Fleet(int lateness, int minLoading, int maxLoading) {}

    private static final List<Fleet> FLEETS =
            List.of(new Fleet(0, 1, 4), new Fleet(3, 1, 5), new Fleet(0, 3, 8), new Fleet(3, 3, 8));

    private final Random random = new Random(19);
    private ReadyTimes passengers = ReadyTimes.LOGNORMAL;
    private boolean recordsArrival;
    private int[] monthlyOrders = {30, 200};

    @ParameterizedTest
    @CsvSource({"0,33,76", "1,37,108", "2,39,104", "3,46,132"})
    void withALeadTheMeanOfPickupsStaysBounded(int fleet, int expected, int withNoLead) {
        List<int[]> flights = follow(FLEETS.get(fleet));

        assertThat(mean(flights, 15)).isCloseTo(expected, within(1.0));
        assertThat(mean(flights, ROUNDS - 1)).isCloseTo(mean(flights, 23), within(1.0));
        assertThat(mean(follow(FLEETS.get(fleet), "lead=0"), 15)).isCloseTo(withNoLead, within(2.0));
    }

    /** The limits are those that docs/analysis.md gives. */
    @ParameterizedTest
    @CsvSource({"LOGNORMAL,-2.5,0", "PASSPORT_QUEUE,-2.5,0", "TWO_GROUPS,2,4.5"})
    void theReadyFigureStaysNearTheTruthDespiteStrays(ReadyTimes shape, double earliest, double latest) {
        for (Fleet fleet : FLEETS.subList(0, 3)) {
            for (int pool : List.of(45, 300)) {
                assertThat(minutesLate(shape, fleet, pool))
                        .as("%s, with a pool of %d", fleet, pool)
                        .isBetween(earliest, latest);
            }
        }
    }

    /**
     * Drivers start at 60 minutes, so some flights never see enough drivers wait, and are served the buffer less the
     * lead.
     */
    @ParameterizedTest
    @EnumSource(ReadyTimes.class)
    void driversWhoAreLateAndSlowAreHeldByTheLeadAtWorst(ReadyTimes shape) {
        for (int pool : List.of(45, 300)) {
            assertThat(minutesLate(shape, FLEETS.get(3), pool)).isBetween(-2.5, 10.0);
        }
    }

    /** How late the served figure is, on average over the second half of the rounds. */
    private double minutesLate(ReadyTimes shape, Fleet fleet, int pool) {
        passengers = shape;
        recordsArrival = true;
        monthlyOrders = new int[] {pool / 3};
        List<int[]> flights = follow(fleet);
        return IntStream.range(ROUNDS / 2, ROUNDS)
                        .mapToDouble(round -> mean(flights, round))
                        .average()
                        .orElseThrow()
                - shape.mean();
    }

    private static double mean(List<int[]> flights, int round) {
        return flights.stream().mapToInt(served -> served[round]).average().orElseThrow();
    }

    /** What each of 60 flights is served after each round. A round is a month. */
    private List<int[]> follow(Fleet fleet, String... settings) {
        ServingPolicy policy = ServingSettings.policy(Samples.settings(settings), List.of());
        return IntStream.range(0, 60)
                .mapToObj(flight -> follow(fleet, monthlyOrders[flight % monthlyOrders.length], policy))
                .toList();
    }

    private int[] follow(Fleet fleet, int orders, ServingPolicy policy) {
        LinkedList<Tally> months = new LinkedList<>(List.of(new Tally(), new Tally(), new Tally()));
        int[] served = new int[ROUNDS];
        int minutes = recordsArrival ? 60 : 45;
        for (int round = 0; round < ROUNDS; round++) {
            months.removeLast();
            months.addFirst(month(fleet, minutes, orders));
            Pool pool = new Pool(months);
            Figures figures = new Averager(RULES, policy.statistic).figuresOf(pool);
            minutes = policy.recommend(figures, PoolSize.of(pool, RULES.volume), Source.FLIGHT).minutes;
            served[round] = minutes;
        }
        return served;
    }

    private Tally month(Fleet fleet, int served, int orders) {
        Tally month = new Tally();
        for (int order = 0; order < orders; order++) {
            double ready = passengers.draw(random);
            double driver = served + fleet.lateness + 4 * random.nextGaussian();
            double pickup = Math.max(ready, driver) + random.nextDouble(fleet.minLoading, fleet.maxLoading);
            if (recordsArrival && random.nextInt(100) == 0) {
                // A stray row: the app was tapped far too early, or the pickup was recorded far too late.
                boolean early = random.nextBoolean();
                driver = early ? 2 : driver;
                pickup = early ? 15 : random.nextDouble(120, 180);
            }
            Samples.add(
                    month,
                    Samples.pickedUp(Math.round(pickup * 60), recordsArrival ? Math.round(driver * 60) : Times.NONE));
        }
        return month;
    }
}
