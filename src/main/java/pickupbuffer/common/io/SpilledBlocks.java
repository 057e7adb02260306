package pickupbuffer.common.io;

import com.carrotsearch.hppc.LongArrayList;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Blocks of bytes in a temporary file, grouped into slices. All are written before any is read. */
public final class SpilledBlocks implements Closeable {
    /** For each slice that has blocks, the start and the length of each. */
    private final SortedMap<Integer, LongArrayList> places = new TreeMap<>();

    private FileChannel file;

    public void write(int slice, ByteBuffer block) throws IOException {
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile("pickup-buffer-", ".spill"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        places.computeIfAbsent(slice, unused -> new LongArrayList()).add(file.position(), block.remaining());
        while (block.hasRemaining()) {
            file.write(block);
        }
    }

    public Set<Integer> usedSlices() {
        return places.keySet();
    }

    /** Each block is read when it is asked for. */
    public Stream<ByteBuffer> read(int slice) {
        LongArrayList blocks = places.get(slice);
        return IntStream.range(0, blocks.size() / 2).mapToObj(block -> {
            ByteBuffer bytes = ByteBuffer.allocate((int) blocks.get(2 * block + 1));
            Uncheck.run(() -> IOUtils.readFully(file.position(blocks.get(2 * block)), bytes));
            bytes.flip();
            return bytes;
        });
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(file);
    }
}
