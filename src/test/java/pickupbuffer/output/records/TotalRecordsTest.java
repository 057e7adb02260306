package pickupbuffer.output.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Tally;

class TotalRecordsTest {
    private final Random random = new Random(29);

    @Test
    void aTallyIsReadBackWithEveryField() {
        for (int trial = 0; trial < 50; trial++) {
            Tally tally = trial == 0 ? new Tally() : anyTally();

            Tally read = TotalRecords.toTally(TotalRecords.toRecord(tally));

            assertThat(read)
                    .usingRecursiveComparison()
                    .withEqualsForType((one, other) -> entries(one).equals(entries(other)), Histogram.class)
                    .isEqualTo(tally);
        }
    }

    private Tally anyTally() {
        Tally tally = new Tally();
        tally.tooShort = random.nextInt(1000);
        tally.tooLong = random.nextInt(1000);
        tally.durationSumSeconds = random.nextLong(Long.MAX_VALUE);
        tally.loadingSumSeconds = random.nextLong(Long.MAX_VALUE);
        tally.shortGaps = random.nextInt(1000);
        Stream.of(tally.durationMinutes, tally.days, tally.readyAt, tally.readyBy)
                .forEach(this::fill);
        return tally;
    }

    /** With the largest values and counts that a histogram holds. */
    private void fill(Histogram histogram) {
        random.ints(random.nextInt(20), -8_000_000, 8_000_000)
                .forEach(value -> histogram.add(value, random.nextLong(1, 1L << 39)));
    }

    private static List<String> entries(Histogram histogram) {
        return IntStream.range(0, histogram.size())
                .mapToObj(index -> histogram.valueAt(index) + " x " + histogram.countAt(index))
                .toList();
    }
}
