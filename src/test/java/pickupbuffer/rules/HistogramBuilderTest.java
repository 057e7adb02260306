package pickupbuffer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistogramBuilderTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 100, 100_000})
    void itCountsAsSingleInsertsWouldHoweverFarApartTheValuesAre(int range) {
        Histogram inserted = new Histogram();
        HistogramBuilder builder = new HistogramBuilder(new Histogram());

        new Random(29).ints(3000, -range, range).forEach(value -> {
            inserted.add(value, 1);
            builder.add(value);
        });

        assertThat(entries(builder.finish())).isEqualTo(entries(inserted));
        assertThat(builder.finish().total()).isEqualTo(3000);
    }

    private static List<String> entries(Histogram histogram) {
        return IntStream.range(0, histogram.size())
                .mapToObj(i -> histogram.valueAt(i) + ": " + histogram.countAt(i))
                .toList();
    }
}
