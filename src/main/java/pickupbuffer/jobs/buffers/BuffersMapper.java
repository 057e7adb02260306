package pickupbuffer.jobs.buffers;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.StoredPool;

/** Keys each pool so that the buffers come out in their published order. */
public final class BuffersMapper extends Mapper<AvroKey<StoredPool>, NullWritable, PoolKey, AvroValue<StoredPool>> {
    @Override
    protected void map(AvroKey<StoredPool> record, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        context.write(new PoolKey(record.datum()), new AvroValue<>(record.datum()));
    }
}
