package pickupbuffer.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pickupbuffer.common.Lists;
import pickupbuffer.output.records.TotalRecords;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Tally;

class PoolBytesTest {
    private final Random random = new Random(29);

    @Test
    void aPoolIsReadBackWithAllThatATotalStores() {
        for (int trial = 0; trial < 50; trial++) {
            Pool pool = new Pool(List.of(anyTally(), new Tally(), anyTally(), new Tally()));

            Pool read = PoolBytes.decode(PoolBytes.encode(pool));

            assertThat(Lists.map(read.periods, TotalRecords::toRecord))
                    .isEqualTo(Lists.map(pool.periods, TotalRecords::toRecord));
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
}
