package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pickupbuffer.testing.Samples;

class ReadyCurveTest {
    private static final Rules RULES = Samples.rules("ready-tolerance=5");

    @Test
    void aCensoredOrderHandsItsWeightToEarlierMinutes() {
        Tally tally = new Tally();
        add(tally, 20, 0);
        add(tally, 30, 0);
        add(tally, 45, 40);
        add(tally, 50, 0);

        ReadyCurve curve = curve(tally).orElseThrow();

        // Half of the one censored order is taken as exact at 40, and the other half is handed on.
        assertThat(curve.steps).extracting(step -> step.minute).containsExactly(20, 30, 40, 50);
        assertThat(curve.steps.stream().mapToDouble(step -> step.shareReady).toArray())
                .containsExactly(new double[] {0.3, 0.6, 0.75, 1}, within(1e-9));
        assertThat(curve.meanSeconds()).isEqualTo(60 * (6 + 9 + 6) + 750);
        assertThat(curve.percentileMinutes(80)).isEqualTo(50);
    }

    @Test
    void withEveryDriverWaitingItIsTheBuffer() {
        Random random = new Random(2);
        Pool pool = Pool.empty(3);
        for (int i = 0; i < 500; i++) {
            add(pool.period(i % 3), 6 + 80 * random.nextDouble(), 0);
        }
        ReadyCurve curve = ReadyCurve.of(pool, RULES).orElseThrow();
        WeightedAverage average = new WeightedAverage(pool, RULES.weights);

        assertThat(curve.meanSeconds()).isEqualTo(average.meanSeconds());
        assertThat(curve.percentileMinutes(80)).isEqualTo(average.percentileMinutes(80));
    }

    @Test
    void withNoDriverSeenWaitingThereIsNoEstimateAndOneStrayRowCannotSetIt() {
        Tally tally = new Tally();
        IntStream.range(0, 99).forEach(order -> add(tally, 45, 45));
        assertThat(curve(tally)).isEmpty();

        add(tally, 8, 2);

        assertThat(curve(tally).orElseThrow().meanSeconds() / 60).isEqualTo(38);
        assertThat(curve(tally).orElseThrow().percentileMinutes(25)).isEqualTo(45);
    }

    @Test
    void anArrivalWellAfterThePickupCountsAsNotRecorded() {
        Tally tally = Samples.tally(1800);
        add(tally, 30, 35.1);

        assertThat(tally.readySamples()).isZero();
    }

    private static void add(Tally tally, double pickupMinutes, double driverMinutes) {
        tally.add(
                Samples.pickedUp(Math.round(pickupMinutes * 60), Math.round(driverMinutes * 60)),
                Outcome.USED,
                RULES.readiness);
    }

    private static Optional<ReadyCurve> curve(Tally tally) {
        return ReadyCurve.of(new Pool(List.of(tally)), Samples.rules("weights=1", "ready-tolerance=5"));
    }
}
