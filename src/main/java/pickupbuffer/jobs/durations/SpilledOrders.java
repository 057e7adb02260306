package pickupbuffer.jobs.durations;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.commons.io.IOUtils;
import pickupbuffer.records.ByteSink;
import pickupbuffer.records.ByteSource;
import pickupbuffer.rules.Order;

/** Orders that wait on local disk, in slices. All are added before any is read. */
final class SpilledOrders implements Closeable {
    static final int SLICES = 32;

    private static final int BLOCK_BYTES = 64 * 1024;

    private final FileChannel file = FileChannel.open(
            Files.createTempFile("pickup-buffer-", ".spill"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    private final ByteSink[] unwritten = new ByteSink[SLICES];
    private final List<Deque<Block>> written = new ArrayList<>();

    SpilledOrders() throws IOException {
        for (int slice = 0; slice < SLICES; slice++) {
            unwritten[slice] = new ByteSink(1024);
            written.add(new ArrayDeque<>());
        }
    }

    void add(int slice, Order order) throws IOException {
        ByteSink block = unwritten[slice];
        RowCodec.write(order, block);
        if (block.length() >= BLOCK_BYTES) {
            written.get(slice).add(new Block(file.position(), block.length()));
            Channels.newOutputStream(file).write(block.array(), 0, block.length());
            block.clear();
        }
    }

    /** Null when the slice has no more. */
    ByteSource nextBlock(int slice) throws IOException {
        Block next = written.get(slice).poll();
        if (next != null) {
            return new ByteSource(
                    IOUtils.readFully(Channels.newInputStream(file.position(next.start)), next.length), 0, next.length);
        }
        ByteSink last = unwritten[slice];
        unwritten[slice] = null;
        return last == null ? null : new ByteSource(last.array(), 0, last.length());
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static final class Block {
        final long start;
        final int length;

        Block(long start, int length) {
            this.start = start;
            this.length = length;
        }
    }
}
