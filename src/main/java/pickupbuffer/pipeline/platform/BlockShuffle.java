package pickupbuffer.pipeline.platform;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.util.Progress;
import pickupbuffer.common.io.Locations;

/** The reduce side of {@link BlockCollector}. It follows the chains where they lie, and fetches and merges nothing. */
public final class BlockShuffle implements ShuffleConsumerPlugin<Writable, Writable>, RawKeyValueIterator {
    private final List<FileChannel> files = new ArrayList<>();
    private final List<BlockChain> chains = new ArrayList<>();
    private final DataInputBuffer key = new DataInputBuffer();
    private final DataInputBuffer value = new DataInputBuffer();
    private final Progress progress = new Progress();
    private Context<Writable, Writable> task;
    private byte[] block = {};
    private int current;

    @Override
    public void init(Context<Writable, Writable> context) {
        task = context;
    }

    @Override
    public RawKeyValueIterator run() throws IOException {
        for (MapOutputFile map : task.getLocalMapFiles().values()) {
            addChains(Locations.localFile(map.getOutputFile()));
        }
        RawComparator<?> order = task.getJobConf().getOutputKeyComparator();
        chains.sort(Comparator.comparing(
                chain -> chain.key,
                (first, second) -> order.compare(first, 0, first.length, second, 0, second.length)));
        task.getCopyPhase().complete();
        return this;
    }

    @Override
    public boolean next() throws IOException {
        if (current == chains.size()) {
            return false;
        }
        BlockChain chain = chains.get(current);
        int length = chain.length;
        block = block.length < length ? new byte[length] : block;
        IOUtils.readFully(chain.file.position(chain.start), ByteBuffer.wrap(block, 0, length));
        value.reset(block, length - BlockChain.LINK_BYTES, BlockChain.LINK_BYTES);
        chain.readLink(value);
        key.reset(chain.key, chain.key.length);
        value.reset(block, length - BlockChain.LINK_BYTES);
        current += chain.length == 0 ? 1 : 0;
        progress.set((float) current / (float) chains.size());
        return true;
    }

    @Override
    public DataInputBuffer getKey() {
        return key;
    }

    @Override
    public DataInputBuffer getValue() {
        return value;
    }

    @Override
    public Progress getProgress() {
        return progress;
    }

    @Override
    public void close() {
        files.forEach(IOUtils::closeQuietly);
    }

    private void addChains(File blocks) throws IOException {
        FileChannel file = FileChannel.open(blocks.toPath());
        files.add(file);
        DataInputStream index =
                new DataInputStream(new ByteArrayInputStream(FileUtils.readFileToByteArray(BlockChain.index(blocks))));
        while (index.available() > 0) {
            BlockChain chain = BlockChain.read(index);
            if (chain.reducer == task.getReduceId().getTaskID().getId()) {
                chain.file = file;
                chains.add(chain);
            }
        }
    }
}
