package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistogramTest {
    @Test
    void itCountsAsASortedMapDoesWhateverIsAddedOrTakenOut() {
        Random random = new Random(5);
        for (int trial = 0; trial < 200; trial++) {
            Map<Integer, Long> expected = new TreeMap<>();
            Histogram all = new Histogram();
            Histogram extra = new Histogram();
            for (int i = random.nextInt(80); i > 0; i--) {
                int value = random.nextInt(-20, 40);
                all.add(value, 2);
                if (random.nextBoolean()) {
                    extra.add(value, 2);
                } else {
                    expected.merge(value, 2L, Long::sum);
                }
            }

            Histogram rest = all.minus(extra);

            assertThat(entries(rest)).containsExactlyElementsOf(expected.entrySet());
            rest.add(extra);
            assertThat(entries(rest)).isEqualTo(entries(all));
            assertThat(rest.total()).isEqualTo(all.total());
        }
    }

    private static List<Map.Entry<Integer, Long>> entries(Histogram histogram) {
        return IntStream.range(0, histogram.size())
                .mapToObj(i -> Map.entry(histogram.valueAt(i), histogram.countAt(i)))
                .toList();
    }
}
