package pickupbuffer.input.formats;

import java.io.Closeable;
import java.util.concurrent.Semaphore;

/** A writer may make one page of a whole row group. Tasks that share a heap take turns with such a file. */
final class HugePages implements Closeable {
    static final int FROM_BYTES = 16 << 20;

    private static final Semaphore TURN = new Semaphore(1);

    private boolean hasTurn;

    void beforeHolding(int bytes) {
        if (bytes >= FROM_BYTES && !hasTurn) {
            TURN.acquireUninterruptibly();
            hasTurn = true;
        }
    }

    @Override
    public void close() {
        if (hasTurn) {
            hasTurn = false;
            TURN.release();
        }
    }
}
