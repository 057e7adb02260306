package pickupbuffer.packing;

import com.carrotsearch.hppc.LongArrayList;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;

/** Blocks that wait on local disk, in slices. All are written before any is read, which can be done again. */
public final class SpilledBlocks implements Closeable {
    private final FileChannel file = FileChannel.open(
            Files.createTempFile("pickup-buffer-", ".spill"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    /** For each slice, the start and the length of each of its blocks. */
    private final LongArrayList[] places;

    public SpilledBlocks(int slices) throws IOException {
        places = new LongArrayList[slices];
        Arrays.setAll(places, slice -> new LongArrayList());
    }

    public void write(int slice, ByteBuffer block) throws IOException {
        places[slice].add(file.position(), block.remaining());
        while (block.hasRemaining()) {
            file.write(block);
        }
    }

    public int blocks(int slice) {
        return places[slice].size() / 2;
    }

    public ByteBuffer read(int slice, int block) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate((int) places[slice].get(2 * block + 1));
        IOUtils.readFully(file.position(places[slice].get(2 * block)), bytes);
        bytes.flip();
        return bytes;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
