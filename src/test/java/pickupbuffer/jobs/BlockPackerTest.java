package pickupbuffer.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Version;
import pickupbuffer.testing.Samples;

class BlockPackerTest {
    @Test
    void blocksGetSmallerWhereFullOnesWouldPassTheMemoryCap() throws Exception {
        int keys = 8192;
        int rowsEach = 500;
        long[] written = new long[keys];
        AtomicInteger wrong = new AtomicInteger();
        BlockPacker<Integer, LatestBlock> packer =
                new BlockPacker<>(IntStream.range(0, keys).boxed().toList(), LatestBlock::new, (key, block) -> {
                    for (Order row : Samples.unpack(block)) {
                        wrong.addAndGet(row.arrivalKey == written[key]++ * keys + key ? 0 : 1);
                    }
                });
        Version row = new Version();
        for (; row.arrivalKey < keys * rowsEach; row.arrivalKey++) {
            packer.blockAt((int) row.arrivalKey % keys).add(row);
        }

        assertThat(3 * (row.arrivalKey - LongStream.of(written).sum()))
                .as("words held")
                .isLessThan(BlockPacker.MAX_WORDS_HELD);
        packer.flush();
        assertThat(written).containsOnly(rowsEach);
        assertThat(wrong).as("rows out of place").hasValue(0);
    }
}
