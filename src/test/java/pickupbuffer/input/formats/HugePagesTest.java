package pickupbuffer.input.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HugePagesTest {
    @Test
    void aSecondReaderOfHugePagesWaitsForTheFirstAndOneOfSmallPagesDoesNot() throws InterruptedException {
        Thread second = new Thread(() -> {
            try (HugePages pages = new HugePages()) {
                pages.beforeHolding(HugePages.FROM_BYTES);
            }
        });
        try (HugePages first = new HugePages();
                HugePages small = new HugePages()) {
            first.beforeHolding(HugePages.FROM_BYTES);
            first.beforeHolding(HugePages.FROM_BYTES);
            small.beforeHolding(HugePages.FROM_BYTES - 1);
            second.start();
            while (second.isAlive() && second.getState() != Thread.State.WAITING) {
                Thread.onSpinWait();
            }
            assertThat(second.getState()).isEqualTo(Thread.State.WAITING);
        }
        second.join();
    }
}
