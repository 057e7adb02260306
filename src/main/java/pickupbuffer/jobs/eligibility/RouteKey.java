package pickupbuffer.jobs.eligibility;

import com.carrotsearch.hppc.BitMixer;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.mapreduce.Partitioner;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.jobs.NumberKey;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;

/** The eligibility job's key. It is partitioned by route, and sorted by flight number within the route. */
public final class RouteKey extends NumberKey {
    public RouteKey() {
        super(0, 0);
    }

    RouteKey(String flightNumber, String origin, String destination) {
        super(
                (long) AirportCode.parse(origin) << AirportCode.BITS | AirportCode.parse(destination),
                FlightNumber.parse(flightNumber));
    }

    /** Sends all of a route's flights to one reducer, since any of them may borrow orders from the others. */
    public static final class RoutePartitioner extends Partitioner<RouteKey, AvroValue<MonthTotal>> {
        @Override
        public int getPartition(RouteKey key, AvroValue<MonthTotal> total, int reducers) {
            return Math.floorMod(BitMixer.mix(key.major), reducers);
        }
    }
}
