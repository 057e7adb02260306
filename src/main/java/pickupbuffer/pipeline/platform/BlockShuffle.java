package pickupbuffer.pipeline.platform;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.util.Progress;
import pickupbuffer.common.io.Locations;

/**
 * A shuffle of blocks on one machine. {@link BlockCollector} is its map side. This class is its reduce side, which
 * reads
 * the map tasks' files in place, and fetches and merges nothing.
 */
public final class BlockShuffle implements ShuffleConsumerPlugin<Writable, Writable>, RawKeyValueIterator {
    private final List<FileChannel> files = new ArrayList<>();
    private final List<Chain> chains = new ArrayList<>();
    private final DataInputBuffer key = new DataInputBuffer();
    private final DataInputBuffer value = new DataInputBuffer();
    private final Progress progress = new Progress();
    private ShuffleConsumerPlugin.Context<Writable, Writable> task;
    private byte[] block = {};
    private int current;

    @Override
    public void init(ShuffleConsumerPlugin.Context<Writable, Writable> context) {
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
        Chain chain = chains.get(current);
        int length = chain.length;
        block = block.length < length ? new byte[length] : block;
        IOUtils.readFully(chain.file.position(chain.start), ByteBuffer.wrap(block, 0, length));
        value.reset(block, length - Chain.LINK_BYTES, Chain.LINK_BYTES);
        chain.readLink(value);
        key.reset(chain.key, chain.key.length);
        value.reset(block, length - Chain.LINK_BYTES);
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
                new DataInputStream(new ByteArrayInputStream(FileUtils.readFileToByteArray(Chain.index(blocks))));
        while (index.available() > 0) {
            Chain chain = Chain.read(index);
            if (chain.reducer == task.getReduceId().getTaskID().getId()) {
                chain.file = file;
                chains.add(chain);
            }
        }
    }

    /**
     * Keys are few, so blocks go to the disk as they come, chained by key. Hadoop's own collector copies them into a
     * large buffer, sorts it, and merges what it has spilled.
     */
    public static final class BlockCollector implements MapOutputCollector<Writable, Writable> {
        private static final int BUFFER_BYTES = 256 * 1024;

        private final Map<ByteBuffer, Chain> chains = new HashMap<>();
        private final DataOutputBuffer keyBytes = new DataOutputBuffer();
        private File file;
        private FSDataOutputStream blocks;

        @Override
        public void init(MapOutputCollector.Context task) throws IOException {
            file = Locations.localFile(task.getMapTask().getMapOutputFile().getOutputFileForWrite(0));
            blocks = new FSDataOutputStream(
                    new BufferedOutputStream(FileUtils.openOutputStream(file), BUFFER_BYTES), null);
        }

        @Override
        public void collect(Writable key, Writable block, int reducer) throws IOException {
            key.write(keyBytes.reset());
            byte[] bytes = Arrays.copyOf(keyBytes.getData(), keyBytes.getLength());
            Chain chain = chains.computeIfAbsent(ByteBuffer.wrap(bytes), unused -> new Chain(bytes, reducer));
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
            for (Chain chain : chains.values()) {
                chain.write(index);
            }
            FileUtils.writeByteArrayToFile(Chain.index(file), index.getData(), 0, index.getLength());
        }

        @Override
        public void close() throws IOException {
            blocks.close();
        }
    }

    /**
     * The blocks that one map task wrote under one key. In its file, each block ends with the place of the one before
     * it,
     * so only the last has to be remembered.
     */
    private static final class Chain {
        static final int LINK_BYTES = Long.BYTES + Integer.BYTES;

        final byte[] key;
        final int reducer;
        long start;
        /** The length of the block, with its link. Zero when there is no block. */
        int length;

        /** Only on the reduce side. */
        FileChannel file;

        Chain(byte[] key, int reducer) {
            this.key = key;
            this.reducer = reducer;
        }

        static File index(File blocks) {
            return new File(blocks + ".chains");
        }

        static Chain read(DataInput in) throws IOException {
            byte[] key = new byte[in.readInt()];
            in.readFully(key);
            Chain chain = new Chain(key, in.readInt());
            chain.readLink(in);
            return chain;
        }

        void write(DataOutput out) throws IOException {
            out.writeInt(key.length);
            out.write(key);
            out.writeInt(reducer);
            writeLink(out);
        }

        void readLink(DataInput in) throws IOException {
            start = in.readLong();
            length = in.readInt();
        }

        void writeLink(DataOutput out) throws IOException {
            out.writeLong(start);
            out.writeInt(length);
        }
    }
}
