package pickupbuffer.packing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BlockPackerTest {
    @Test
    void blocksGetSmallerWhereFullOnesWouldPassTheMemoryCap() throws Exception {
        int slots = 8192;
        int wordsEach = 1500;
        long[] sent = new long[slots];
        AtomicInteger wrong = new AtomicInteger();
        BlockPacker packer = new BlockPacker(slots, (slot, block) -> {
            for (Words words = new Words().load(block); words.hasMore(); sent[slot]++) {
                wrong.addAndGet(words.next() == sent[slot] * slots + slot ? 0 : 1);
            }
        });

        for (int word = 0; word < slots * wordsEach; word++) {
            packer.startRow(word % slots).add(word);
            packer.finishRow();
        }

        assertThat((long) slots * wordsEach - LongStream.of(sent).sum())
                .as("words held")
                .isLessThan(BlockPacker.MOST_WORDS_HELD);
        packer.flush();
        assertThat(sent).containsOnly(wordsEach);
        assertThat(wrong).as("words out of place").hasValue(0);
    }
}
