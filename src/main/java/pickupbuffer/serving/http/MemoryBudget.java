package pickupbuffer.serving.http;

import java.util.concurrent.atomic.AtomicLong;

/** The bytes that connections hold in requests and replies. Each has a little of its own, and they share the rest. */
final class MemoryBudget {
    private final AtomicLong sharedBytesLeft;

    MemoryBudget(long sharedBytes) {
        sharedBytesLeft = new AtomicLong(sharedBytes);
    }

    /** What one connection holds. Only that connection's thread may use it. */
    final class Account {
        private long held;

        /** False, and nothing is taken, if there is not that much left. */
        boolean tryTake(long bytes) {
            long needed = sharedPartOf(held + bytes) - sharedPartOf(held);
            if (needed > 0 && sharedBytesLeft.getAndUpdate(left -> left < needed ? left : left - needed) < needed) {
                return false;
            }
            held += bytes;
            return true;
        }

        void giveBack(long bytes) {
            long freed = sharedPartOf(held) - sharedPartOf(held - bytes);
            if (freed > 0) {
                sharedBytesLeft.addAndGet(freed);
            }
            held -= bytes;
        }
    }

    private static long sharedPartOf(long held) {
        return Math.max(0, held - ServerLimits.BYTES_PER_CONNECTION);
    }
}
