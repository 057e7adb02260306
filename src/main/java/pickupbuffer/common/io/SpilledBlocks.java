package pickupbuffer.common.io;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/** Blocks of bytes, grouped into slices. Past 16 MB they go to a temporary file. All are written before any is read. */
public final class SpilledBlocks implements Closeable {
    private static final int MAX_BYTES_HELD = 16 << 20;

    private final SortedMap<Integer, List<IOSupplier<ByteBuffer>>> slices = new TreeMap<>();
    private long bytes;
    private FileChannel file;

    public void write(int slice, ByteBuffer block) throws IOException {
        int length = block.remaining();
        bytes += length;
        List<IOSupplier<ByteBuffer>> blocks = slices.computeIfAbsent(slice, unused -> new ArrayList<>());
        if (bytes <= MAX_BYTES_HELD) {
            byte[] copy = new byte[length];
            block.get(copy);
            blocks.add(() -> ByteBuffer.wrap(copy));
            return;
        }
        if (file == null) {
            file = FileChannel.open(Files.createTempFile("pickup-buffer-", ".spill"), READ, WRITE, DELETE_ON_CLOSE);
        }
        long start = file.position();
        while (block.hasRemaining()) {
            file.write(block);
        }
        blocks.add(() -> ByteBuffer.wrap(IOUtils.toByteArray(Channels.newInputStream(file.position(start)), length)));
    }

    public Set<Integer> usedSlices() {
        return slices.keySet();
    }

    /** Each block is read when it is asked for. */
    public Stream<ByteBuffer> read(int slice) {
        return slices.get(slice).stream().map(Uncheck::get);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(file);
    }
}
