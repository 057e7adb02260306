package pickupbuffer.jobs.buffers;

import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import pickupbuffer.avro.ValueCount;
import pickupbuffer.common.io.Locations;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.GapCounts;
import pickupbuffer.rules.Pool;

/**
 * The own orders, by destination, of the flights whose {@code driver_arrived} is mostly filled but seems to hold
 * something else. Only the final reducer sees their pools, so it counts them for the checks.
 */
public final class MisrecordedArrivals {
    private static final String FOLDER = "misrecorded-arrivals";

    private final Map<String, Long> ordersByAirport = new TreeMap<>();

    public void add(FlightBuffer buffer, Pool pool) {
        if (buffer.hasBuffer()
                && buffer.poolSize.mostSamplesRecordArrival()
                && GapCounts.of(pool).looksMisrecorded()) {
            ordersByAirport.merge(buffer.flight.route.destination, buffer.ownOrders, Long::sum);
        }
    }

    /** In order of their codes. */
    public Map<String, Long> ordersByAirport() {
        return Collections.unmodifiableMap(ordersByAirport);
    }

    public static MisrecordedArrivals read(Path jobOutput, Configuration conf) throws IOException {
        MisrecordedArrivals all = new MisrecordedArrivals();
        Path folder = new Path(jobOutput, FOLDER);
        // A side output with no record has no folder.
        if (Locations.fileSystem(folder, conf).exists(folder)) {
            AvroFiles.forEach(
                    folder,
                    ValueCount.class,
                    conf,
                    airport -> all.ordersByAirport.put(airport.getValue(), airport.getCount()));
        }
        return all;
    }

    void write(TaskAttemptContext context) throws IOException {
        SideOutput.writeAll(
                context,
                FOLDER,
                ordersByAirport.entrySet().stream()
                        .map(airport -> new ValueCount(airport.getKey(), airport.getValue())));
    }
}
