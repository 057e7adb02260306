package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.testing.Samples;

class ReadyCurveTest {
    private static final int TRUE_MINUTES = 38;
    private static final Weights WEIGHTS = Samples.rules().weights;

    @Test
    void aCensoredOrderHandsItsWeightToEarlierMinutes() {
        Tally tally = new Tally();
        tally.add(Samples.pickedUp(20 * 60, 0), Outcome.USED);
        tally.add(Samples.pickedUp(30 * 60, 0), Outcome.USED);
        tally.add(Samples.pickedUp(42 * 60, 40 * 60), Outcome.USED);
        tally.add(Samples.pickedUp(50 * 60, 0), Outcome.USED);
        ReadyCurve curve = curve(tally).orElseThrow();
        assertThat(curve.steps())
                .extracting(step -> step.minute, ReadyCurve.Step::shareReady)
                .containsExactly(tuple(20, 0.375), tuple(30, 0.75), tuple(40, 0.75), tuple(50, 1.0));
        assertThat(curve.seconds()).isEqualTo((int) (60 * (0.375 * 20 + 0.375 * 30 + 0.25 * 50)));
        assertThat(curve.percentile(80)).isEqualTo(50);
    }

    @Test
    void withEveryDriverWaitingItIsTheBuffer() {
        Random random = new Random(2);
        Pool pool = new Pool(3);
        for (int i = 0; i < 500; i++) {
            pool.period(i % 3).add(Samples.pickedUp(300 + random.nextInt(5000), 0), Outcome.USED);
        }
        ReadyCurve curve = ReadyCurve.of(pool, WEIGHTS).orElseThrow();
        WeightedAverage average = new WeightedAverage(pool, WEIGHTS);
        assertThat(curve.seconds()).isEqualTo(average.seconds());
        assertThat(curve.percentile(80)).isEqualTo(average.percentile(80));
    }

    @Test
    void withNoDriverSeenWaitingThereIsNoEstimateAndOneStrayTimeCannotTakeItOver() {
        Tally tally = new Tally();
        IntStream.range(0, 1000).forEach(order -> tally.add(Samples.pickedUp(45 * 60, 45 * 60), Outcome.USED));
        tally.add(Samples.pickedUp(8 * 60, 8 * 60), Outcome.USED);
        assertThat(curve(tally)).isEmpty();

        IntStream.range(0, 1000).forEach(order -> tally.add(Samples.pickedUp(55 * 60, 45 * 60), Outcome.USED));
        assertThat(curve(tally).orElseThrow().percentile(50)).isEqualTo(45);
    }

    @Test
    void anArrivalWellAfterThePickupCountsAsNotRecorded() {
        Tally tally = Samples.tally(1800);
        tally.add(Samples.pickedUp(1800, 1921), Outcome.USED);
        assertThat(curve(tally)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void theServedMeanStaysNearTheTruthWhileTheMeanOfPickupsCreeps(long seed) {
        assertThat(closedLoop(
                        seed, pool -> ReadyCurve.of(pool, WEIGHTS).orElseThrow().seconds()))
                .hasSize(24)
                .allSatisfy(served -> assertThat(served).isBetween(TRUE_MINUTES - 3, TRUE_MINUTES + 3));
        assertThat(closedLoop(seed, pool -> new WeightedAverage(pool, WEIGHTS).seconds()))
                .last()
                .satisfies(served -> assertThat(served).isGreaterThan(TRUE_MINUTES + 15));
    }

    /** Each round, drivers aim for the figure served last, give or take 4 minutes. The first aim for the truth. */
    private static List<Integer> closedLoop(long seed, ToIntFunction<Pool> estimateSeconds) {
        Random random = new Random(seed);
        LinkedList<Tally> months = new LinkedList<>(List.of(new Tally(), new Tally(), new Tally()));
        List<Integer> served = new ArrayList<>();
        int minutes = TRUE_MINUTES;
        for (int round = 0; round < 24; round++) {
            months.removeLast();
            months.addFirst(new Tally());
            for (int order = 0; order < 2000; order++) {
                long ready = Math.round(60 * TRUE_MINUTES * Math.exp(0.3 * random.nextGaussian() - 0.3 * 0.3 / 2));
                long driver = Math.round(60 * (minutes + 4 * random.nextGaussian()));
                months.getFirst().add(Samples.pickedUp(Math.max(ready, driver), driver), Outcome.USED);
            }
            minutes = Rounding.NEAREST.minutes(estimateSeconds.applyAsInt(new Pool(months)));
            served.add(minutes);
        }
        return served;
    }

    private static Optional<ReadyCurve> curve(Tally tally) {
        return ReadyCurve.of(new Pool(List.of(tally)), Samples.rules("weights=1").weights);
    }
}
