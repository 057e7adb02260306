package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.testing.Samples;

class WeightedAverageTest {
    @Test
    void recentOrdersWeighMost() {
        Pool pool = new Pool(List.of(Samples.tally(1800, 2400), Samples.tally(3000), Samples.tally(3600)));
        WeightedAverage average = new WeightedAverage(pool, Samples.rules().weights);
        assertThat(average.meanSeconds()).isEqualTo((3 * 4200 + 2 * 3000 + 3600) / 9);
        assertThat(IntStream.of(50, 80, 90).map(average::percentileMinutes)).containsExactly(40, 50, 60);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.7,0.2,0.1", "0.333333333333333333333333333333,99999999999999999999,1"})
    void equalDurationsGiveThatDurationWhateverTheWeights(String weights) {
        Pool pool = new Pool(List.of(Samples.tally(1830), Samples.tally(1830), Samples.tally(1830)));
        assertThat(new WeightedAverage(pool, Samples.rules("weights=" + weights).weights).meanSeconds())
                .isEqualTo(1830);
    }

    @Test
    void aShareThatIsReachedExactlyCounts() {
        Pool pool = new Pool(List.of(Samples.tally(600, 600, 600, 601, 3000)));
        WeightedAverage average = new WeightedAverage(pool, Samples.rules("weights=0.1").weights);
        assertThat(IntStream.of(50, 80, 90).map(average::percentileMinutes)).containsExactly(10, 11, 50);
    }
}
