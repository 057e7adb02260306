package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.testing.Samples;

class ReadyCurveTest {
    private static final int TRUE_MINUTES = 38;
    private static final Rules RULES = Samples.rules();

    @Test
    void aCensoredOrderHandsItsWeightToEarlierMinutes() {
        Tally tally = new Tally();
        add(tally, 20, 0);
        add(tally, 30, 0);
        add(tally, 45, 40);
        add(tally, 50, 0);

        ReadyCurve curve = curve(tally).orElseThrow();

        // Half of the one censored order is taken as exact at 40, and the other half is handed on.
        assertThat(curve.steps()).extracting(step -> step.minute).containsExactly(20, 30, 40, 50);
        assertThat(curve.steps().stream().mapToDouble(step -> step.shareReady).toArray())
                .containsExactly(new double[] {0.3, 0.6, 0.75, 1}, within(1e-9));
        assertThat(curve.seconds()).isEqualTo(60 * (6 + 9 + 6) + 750);
        assertThat(curve.percentile(80)).isEqualTo(50);
    }

    @Test
    void withEveryDriverWaitingItIsTheBuffer() {
        Random random = new Random(2);
        Pool pool = new Pool(3);
        for (int i = 0; i < 500; i++) {
            add(pool.period(i % 3), 6 + 80 * random.nextDouble(), 0);
        }
        ReadyCurve curve = ReadyCurve.of(pool, RULES).orElseThrow();
        WeightedAverage average = new WeightedAverage(pool, RULES.weights);

        assertThat(curve.seconds()).isEqualTo(average.seconds());
        assertThat(curve.percentile(80)).isEqualTo(average.percentile(80));
    }

    @Test
    void withNoDriverSeenWaitingThereIsNoEstimateAndOneStrayRowCannotSetIt() {
        Tally tally = new Tally();
        IntStream.range(0, 99).forEach(order -> add(tally, 45, 45));
        assertThat(curve(tally)).isEmpty();

        add(tally, 8, 2);

        assertThat(curve(tally).orElseThrow().seconds() / 60).isEqualTo(38);
        assertThat(curve(tally).orElseThrow().percentile(25)).isEqualTo(45);
    }

    @Test
    void anArrivalWellAfterThePickupCountsAsNotRecorded() {
        Tally tally = Samples.tally(1800);
        add(tally, 30, 35.1);

        assertThat(tally.readySamples()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 100, 400})
    void fromABadStartTheServedFigureFindsTheTruthWhileTheMeanOfPickupsCreeps(int ordersEachRound) {
        Random random = new Random(ordersEachRound);
        ToIntFunction<Pool> ofPickups = pool -> new WeightedAverage(pool, RULES.weights).seconds();
        ToIntFunction<Pool> served =
                pool -> ReadyCurve.of(pool, RULES).map(ReadyCurve::seconds).orElseGet(() -> ofPickups.applyAsInt(pool));

        List<int[]> flights = Stream.generate(() -> closedLoop(random, ordersEachRound, served))
                .limit(100)
                .toList();

        for (int round : new int[] {9, 23}) {
            assertThat(flights.stream()
                            .mapToInt(figures -> figures[round])
                            .average()
                            .orElseThrow())
                    .isCloseTo(TRUE_MINUTES, within(4.0));
        }
        assertThat(flights.stream()
                        .filter(figures -> Arrays.stream(figures).anyMatch(minutes -> minutes < TRUE_MINUTES - 10)))
                .hasSizeLessThan(2);
        assertThat(closedLoop(random, ordersEachRound, ofPickups)[23]).isGreaterThan(70);
    }

    /**
     * Each round, drivers aim for the figure served last, give or take 4 minutes. The first aim for 60. Loading takes 1
     * to 4 minutes, and 1% of the rows are strays.
     */
    private static int[] closedLoop(Random random, int orders, ToIntFunction<Pool> estimateSeconds) {
        LinkedList<Tally> months = new LinkedList<>(List.of(new Tally(), new Tally(), new Tally()));
        int[] served = new int[24];
        for (int round = 0; round < served.length; round++) {
            months.removeLast();
            months.addFirst(new Tally());
            for (int order = 0; order < orders; order++) {
                double ready = TRUE_MINUTES * Math.exp(0.3 * random.nextGaussian() - 0.3 * 0.3 / 2);
                double driver = (round == 0 ? 60 : served[round - 1]) + 4 * random.nextGaussian();
                boolean stray = random.nextInt(100) == 0;
                add(
                        months.getFirst(),
                        stray ? 8 : Math.max(ready, driver) + 1 + 3 * random.nextDouble(),
                        stray ? 2 : driver);
            }
            served[round] = Rounding.NEAREST.minutes(estimateSeconds.applyAsInt(new Pool(months)));
        }
        return served;
    }

    private static void add(Tally tally, double pickupMinutes, double driverMinutes) {
        tally.add(
                Samples.pickedUp(Math.round(pickupMinutes * 60), Math.round(driverMinutes * 60)),
                Outcome.USED,
                RULES.readiness);
    }

    private static Optional<ReadyCurve> curve(Tally tally) {
        return ReadyCurve.of(new Pool(List.of(tally)), Samples.rules("weights=1"));
    }
}
