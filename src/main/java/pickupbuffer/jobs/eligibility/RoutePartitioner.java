package pickupbuffer.jobs.eligibility;

import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.mapreduce.Partitioner;
import pickupbuffer.avro.MonthTotal;

/** Sends all of a route's flights to one reducer, since any of them may be pooled with the others. */
public final class RoutePartitioner extends Partitioner<RouteKey, AvroValue<MonthTotal>> {
    @Override
    public int getPartition(RouteKey key, AvroValue<MonthTotal> total, int reducers) {
        return Math.floorMod(key.routeHash(), reducers);
    }
}
