package pickupbuffer.jobs.buffers;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.Scope;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.records.Pools;

/** Keys pools in the order that they are published, and sends each route's to its airport as well. */
public final class BuffersMapper extends Mapper<AvroKey<StoredPool>, NullWritable, Text, AvroValue<StoredPool>> {
    @Override
    protected void map(AvroKey<StoredPool> record, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        write(record.datum(), context);
        if (record.datum().getScope() == Scope.ROUTE) {
            write(Pools.towardAirport(record.datum()), context);
        }
    }

    private static void write(StoredPool pool, Context context) throws IOException, InterruptedException {
        String key = pool.getFlightNumber() + " " + pool.getOrigin() + " " + pool.getDestination()
                + (pool.getInternational() ? " I" : " D");
        context.write(new Text(key), new AvroValue<>(pool));
    }
}
