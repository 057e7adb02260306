package pickupbuffer.pipeline.platform;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.MapOutputCollector;
import pickupbuffer.common.io.Locations;

/**
 * The map side of a shuffle of blocks on one machine. Keys are few, so blocks go to the disk as they come, chained by
 * key. Hadoop's own collector copies them into a large buffer, sorts it, and merges what it has spilled.
 */
public final class BlockCollector implements MapOutputCollector<Writable, Writable> {
    private static final int BUFFER_BYTES = 256 * 1024;

    private final Map<ByteBuffer, BlockChain> chains = new HashMap<>();
    private final DataOutputBuffer keyBytes = new DataOutputBuffer();
    private File file;
    private FSDataOutputStream blocks;

    @Override
    public void init(Context task) throws IOException {
        file = Locations.localFile(task.getMapTask().getMapOutputFile().getOutputFileForWrite(0));
        blocks = new FSDataOutputStream(new BufferedOutputStream(FileUtils.openOutputStream(file), BUFFER_BYTES), null);
    }

    @Override
    public void collect(Writable key, Writable block, int reducer) throws IOException {
        key.write(keyBytes.reset());
        byte[] bytes = Arrays.copyOf(keyBytes.getData(), keyBytes.getLength());
        BlockChain chain = chains.computeIfAbsent(ByteBuffer.wrap(bytes), unused -> new BlockChain(bytes, reducer));
        long start = blocks.getPos();
        block.write(blocks);
        chain.writeLink(blocks);
        chain.start = start;
        chain.length = (int) (blocks.getPos() - start);
    }

    @Override
    public void flush() throws IOException {
        blocks.flush();
        DataOutputBuffer index = new DataOutputBuffer();
        for (BlockChain chain : chains.values()) {
            chain.write(index);
        }
        FileUtils.writeByteArrayToFile(BlockChain.index(file), index.getData(), 0, index.getLength());
    }

    @Override
    public void close() throws IOException {
        blocks.close();
    }
}
