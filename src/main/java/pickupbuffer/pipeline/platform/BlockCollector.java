package pickupbuffer.pipeline.platform;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.avro.file.DataFileWriter;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapred.MapOutputCollector;
import pickupbuffer.avro.BlockChain;
import pickupbuffer.common.io.Locations;
import pickupbuffer.jobs.RowBlock;
import pickupbuffer.output.AvroFiles;

/**
 * The map side of the shuffle within one JVM. Keys are few, so blocks go to the disk as they come, chained by key.
 * Hadoop's own collector copies them into a large buffer, sorts it, and merges what it has spilled.
 */
public final class BlockCollector implements MapOutputCollector<LongWritable, RowBlock> {
    private static final int BUFFER_BYTES = 256 * 1024;

    private final Map<Long, BlockChain> chains = new HashMap<>();
    private MapOutputCollector.Context task;
    private File file;
    private FSDataOutputStream blocks;

    /** Under the name of Hadoop's own index, so that it is moved along with the blocks. */
    static Path indexOf(File blocks) {
        return new Path(new File(blocks + ".index").toURI());
    }

    @Override
    public void init(MapOutputCollector.Context context) throws IOException {
        task = context;
        file = Locations.localFile(task.getMapTask().getMapOutputFile().getOutputFileForWrite(0));
        blocks = new FSDataOutputStream(new BufferedOutputStream(FileUtils.openOutputStream(file), BUFFER_BYTES), null);
    }

    @Override
    public void collect(LongWritable key, RowBlock block, int reducer) throws IOException {
        BlockChain chain =
                chains.computeIfAbsent(key.get(), each -> new BlockChain(file.getPath(), each, reducer, 0L, 0));
        long start = blocks.getPos();
        block.write(blocks);
        blocks.writeLong(chain.getStart());
        blocks.writeInt(chain.getLength());
        chain.setStart(start);
        chain.setLength((int) (blocks.getPos() - start));
    }

    @Override
    public void flush() throws IOException {
        blocks.flush();
        try (DataFileWriter<BlockChain> index =
                AvroFiles.create(indexOf(file), BlockChain.getClassSchema(), false, task.getJobConf())) {
            IOConsumer.forEach(chains.values(), index::append);
        }
    }

    @Override
    public void close() throws IOException {
        blocks.close();
    }
}
