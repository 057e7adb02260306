package pickupbuffer.packing;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Versions;

/**
 * Brings the versions of each id together, in bounded memory. A bucket of ids nearly always fits. One that does not
 * waits on local disk, in slices by id, which are cut again until they fit or hold a single id.
 */
public final class RowsById {
    public static final int DEFAULT_BYTES = 16 << 20;

    private static final int SLICES = 64;

    /** Takes the versions of one id, once they are settled. */
    public interface Settled {
        void accept(Versions versions) throws IOException, InterruptedException;
    }

    private final int mostBytes;
    private final Settled settled;
    private final Runnable heartbeat;
    private final HeldRows held = new HeldRows();
    private final Versions versions = new Versions();
    private long spilledRows;

    public RowsById(int mostBytes, Settled settled, Runnable heartbeat) {
        this.mostBytes = mostBytes;
        this.settled = settled;
        this.heartbeat = heartbeat;
    }

    /** Settles a bucket that was chosen by the hash of round 0. */
    public void settle(Iterator<ByteBuffer> blocks) throws IOException, InterruptedException {
        settle(blocks, 1);
    }

    /** How often a row has been written to disk. */
    public long spilledRows() {
        return spilledRows;
    }

    private void settle(Iterator<ByteBuffer> blocks, int round) throws IOException, InterruptedException {
        while (blocks.hasNext() && held.words.size <= mostBytes / Long.BYTES) {
            held.words.append(blocks.next());
        }
        if (!blocks.hasNext()) {
            held.settle(round, versions, settled);
            return;
        }
        try (SpilledBlocks disk = new SpilledBlocks(SLICES)) {
            BlockPacker packer = new BlockPacker(SLICES, disk::write);
            spill(held.words, packer, round);
            while (blocks.hasNext()) {
                spill(held.words.load(blocks.next()), packer, round);
            }
            held.words.clear();
            packer.flush();
            for (int slice = 0; slice < SLICES; slice++) {
                Iterable<ByteBuffer> waiting = blocksOf(disk, slice);
                if (haveOneId(waiting)) {
                    settleOneId(waiting);
                } else {
                    settle(waiting.iterator(), round + 1);
                }
            }
        }
    }

    private void spill(Words rows, BlockPacker packer, int round) throws IOException, InterruptedException {
        while (rows.hasMore()) {
            int start = rows.position();
            int hash = VersionCodec.skip(rows, round);
            long place = VersionCodec.hasId(rows, start) ? hash : spilledRows;
            rows.copySince(start, packer.startRow((int) (place % SLICES)));
            packer.finishRow();
            spilledRows++;
        }
    }

    private Iterable<ByteBuffer> blocksOf(SpilledBlocks disk, int slice) {
        return () -> IntStream.range(0, disk.blocks(slice))
                .mapToObj(block -> {
                    heartbeat.run();
                    return Uncheck.get(() -> disk.read(slice, block));
                })
                .iterator();
    }

    private static boolean haveOneId(Iterable<ByteBuffer> blocks) {
        Words first = new Words();
        Words rows = new Words();
        for (ByteBuffer block : blocks) {
            if (first.size == 0) {
                first.load(block);
            }
            for (rows.load(block); rows.hasMore(); VersionCodec.skip(rows, 0)) {
                if (!VersionCodec.hasId(first, 0) || !VersionCodec.haveSameId(first, 0, rows, rows.position)) {
                    return false;
                }
            }
        }
        return true;
    }

    private void settleOneId(Iterable<ByteBuffer> blocks) throws IOException, InterruptedException {
        versions.clear();
        forEachRow(blocks, versions::note);
        forEachRow(blocks, versions::offer);
        settled.accept(versions);
    }

    private static void forEachRow(Iterable<ByteBuffer> blocks, Consumer<Order> action) {
        Order row = new Order();
        Words rows = new Words();
        for (ByteBuffer block : blocks) {
            for (rows.load(block); rows.hasMore(); ) {
                VersionCodec.read(rows, row);
                action.accept(row);
            }
        }
    }
}
