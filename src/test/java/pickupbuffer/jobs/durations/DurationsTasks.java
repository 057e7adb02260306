package pickupbuffer.jobs.durations;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import pickupbuffer.avro.AirportRow;
import pickupbuffer.avro.HeavyKey;
import pickupbuffer.avro.ReadingPlan;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.input.table.Table;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Outcome;
import pickupbuffer.testing.TaskSetup;

/** What the tests of the durations job's mapper and reducer share. */
final class DurationsTasks {
    static final long AA1 = ArrivalKey.of(FlightNumber.parse("AA1"), AirportCode.parse("LAX"));

    private DurationsTasks() {}

    static TaskSetup setUp(java.nio.file.Path folder, Configuration conf, String... settings) throws IOException {
        TaskSetup task = new TaskSetup(folder, conf, settings);
        task.share(
                DurationsJob.AIRPORTS,
                List.of(
                        new AirportRow("LAX", "KLAX", "US", "America/Los_Angeles"),
                        new AirportRow("JFK", "KJFK", "US", "America/New_York")));
        task.share(DurationsJob.READING, List.of(new ReadingPlan(List.of(), List.of())));
        // One bundle, then AA1's four salts.
        task.share("plan", List.of(new StoredPlan(2, List.of(0L), List.of(new HeavyKey(AA1, 4, 100L)))));
        return task;
    }

    static long counted(Counters counters, Table table, Outcome outcome) {
        return RowCounters.total(counters, table, outcome);
    }
}
