package pickupbuffer.pipeline.platform;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.Progress;
import pickupbuffer.avro.BlockChain;
import pickupbuffer.common.io.Locations;
import pickupbuffer.jobs.RowBlock;
import pickupbuffer.output.AvroFiles;

/** The reduce side of the shuffle within one JVM. It reads the {@link BlockCollector}s' files where they lie. */
public final class BlockShuffle implements ShuffleConsumerPlugin<LongWritable, RowBlock>, RawKeyValueIterator {
    /** Each block is followed by the start and the length of its key's previous block. A length of 0 ends the chain. */
    private static final int LINK_BYTES = Long.BYTES + Integer.BYTES;

    private final Map<String, FileChannel> files = new HashMap<>();
    private final List<BlockChain> chains = new ArrayList<>();
    private final DataInputBuffer key = new DataInputBuffer();
    private final DataInputBuffer value = new DataInputBuffer();
    private final Progress progress = new Progress();

    private ShuffleConsumerPlugin.Context<LongWritable, RowBlock> task;
    private byte[] block = {};
    private int current;

    /**
     * For a job whose tasks all run in one JVM. False if its values are not blocks, or if the user has chosen a shuffle
     * or wants it encrypted, which only Hadoop's own can do.
     */
    static boolean useIfPossible(Job job) {
        Configuration conf = job.getConfiguration();
        if (!RowBlock.class.isAssignableFrom(job.getMapOutputValueClass())
                || conf.getBoolean(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, false)
                || Defaults.isChanged(conf, MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR)
                || Defaults.isChanged(conf, MRConfig.SHUFFLE_CONSUMER_PLUGIN)) {
            return false;
        }
        conf.set(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, BlockCollector.class.getName());
        conf.set(MRConfig.SHUFFLE_CONSUMER_PLUGIN, BlockShuffle.class.getName());
        return true;
    }

    @Override
    public void init(ShuffleConsumerPlugin.Context<LongWritable, RowBlock> context) {
        task = context;
    }

    @Override
    public RawKeyValueIterator run() throws IOException {
        int reducer = task.getReduceId().getTaskID().getId();
        for (MapOutputFile map : task.getLocalMapFiles().values()) {
            File file = Locations.localFile(map.getOutputFile());
            files.put(file.getPath(), FileChannel.open(file.toPath()));
            Path index = BlockCollector.indexOf(file);
            AvroFiles.forEach(
                    index, Files.newInputStream(Locations.localFile(index).toPath()), BlockChain.class, chain -> {
                        if (chain.getReducer() == reducer) {
                            // An application master renames a map's files when the map ends.
                            chain.setFile(file.getPath());
                            chains.add(chain);
                        }
                    });
        }
        chains.sort(Comparator.comparingLong(BlockChain::getKey));
        task.getCopyPhase().complete();
        return this;
    }

    @Override
    public boolean next() throws IOException {
        if (current == chains.size()) {
            return false;
        }
        BlockChain chain = chains.get(current);
        if (block.length < chain.getLength()) {
            block = new byte[chain.getLength()];
        }
        ByteBuffer bytes = ByteBuffer.wrap(block, 0, chain.getLength());
        IOUtils.readFully(files.get(chain.getFile()).position(chain.getStart()), bytes);
        key.reset(ByteBuffer.allocate(Long.BYTES).putLong(chain.getKey()).array(), Long.BYTES);
        value.reset(block, chain.getLength() - LINK_BYTES);

        bytes.position(chain.getLength() - LINK_BYTES);
        chain.setStart(bytes.getLong());
        chain.setLength(bytes.getInt());
        if (chain.getLength() == 0) {
            current++;
        }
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
        files.values().forEach(IOUtils::closeQuietly);
    }
}
