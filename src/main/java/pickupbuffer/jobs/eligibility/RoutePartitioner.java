package pickupbuffer.jobs.eligibility;

import com.carrotsearch.hppc.BitMixer;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.mapreduce.Partitioner;
import pickupbuffer.avro.MonthTotal;

/** Sends all of a route's flights to one reducer, since any of them may borrow from the others. */
public final class RoutePartitioner extends Partitioner<RouteKey, AvroValue<MonthTotal>> {
    @Override
    public int getPartition(RouteKey key, AvroValue<MonthTotal> total, int reducers) {
        return Math.floorMod(BitMixer.mix(key.route()), reducers);
    }
}
