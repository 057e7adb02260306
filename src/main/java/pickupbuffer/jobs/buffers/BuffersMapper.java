package pickupbuffer.jobs.buffers;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.StoredPool;

/** Keys each pool by its flight number, origin and destination: the order in which the buffers are published. */
public final class BuffersMapper extends Mapper<AvroKey<StoredPool>, NullWritable, Text, AvroValue<StoredPool>> {
    @Override
    protected void map(AvroKey<StoredPool> record, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        StoredPool pool = record.datum();
        String number = pool.getFlight() == null ? "" : pool.getFlight().getNumber();
        context.write(new Text(number + " " + pool.getOrigin() + " " + pool.getDestination()), new AvroValue<>(pool));
    }
}
