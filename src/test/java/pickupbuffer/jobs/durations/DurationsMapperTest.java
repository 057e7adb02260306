package pickupbuffer.jobs.durations;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.JoinSpans;
import pickupbuffer.avro.KeyGroup;
import pickupbuffer.avro.StandingRows;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.packing.OrderCodec;
import pickupbuffer.rules.Order;
import pickupbuffer.skew.SaltedKey;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class DurationsMapperTest {
    private static final long HOUR = 3600;

    private final MapDriver<AvroKey<StandingRows>, NullWritable, SaltedKey, BytesWritable> driver =
            MapDriver.newMapDriver(new DurationsMapper());

    /** Piece 0 is the one bundle. AA1 has pieces 1 to 3, and orders that await landings around 20 March. */
    @BeforeEach
    void setUp(@TempDir Path folder) throws Exception {
        TaskSetup task = new TaskSetup(folder, driver.getConfiguration());
        task.avroKeys(StandingRows.getClassSchema());
        task.share(
                "plan",
                List.of(new StoredPlan(
                        3,
                        List.of(new KeyGroup(0L, 0, List.of(1L))),
                        List.of(new KeyGroup(Samples.key("AA1", "LAX"), 0, List.of(10L, 60L, 30L))))));
        task.share(
                DurationsJob.SPANS,
                List.of(new JoinSpans(
                        List.of(Long.MAX_VALUE, Samples.MARCH_20 - HOUR),
                        List.of(Long.MIN_VALUE, Samples.MARCH_20 + HOUR))));
    }

    @Test
    void aHeavyFlightsOrdersFillEachSaltExactly() throws Exception {
        Order light = Samples.onAa1(30);
        light.key = Samples.key("UA2", "LAX");

        assertThat(map(
                        false,
                        Stream.concat(
                                Stream.of(light),
                                Stream.generate(() -> Samples.onAa1(30)).limit(100))))
                .containsExactly(
                        "piece 0, lane 2: 1", "piece 1, lane 2: 10", "piece 2, lane 2: 60", "piece 3, lane 2: 30");
    }

    @Test
    void onlyLandingsThatAnOrderCouldTakeAreCopiedToEverySalt() throws Exception {
        assertThat(map(
                        true,
                        Stream.of(
                                landing("AA1", 0),
                                landing("AA1", -2 * HOUR),
                                landing("AA1", 400 * HOUR),
                                landing("UA2", 0))))
                .containsExactly(
                        "piece 1, lane 0: 1", "piece 1, lane 1: 1", "piece 2, lane 1: 1", "piece 3, lane 1: 1");
    }

    private static Order landing(String flight, long later) {
        Order landing = Samples.onAa1(0);
        landing.key = Samples.key(flight, "LAX");
        landing.scheduled += later;
        landing.actual += later;
        return landing;
    }

    private List<String> map(boolean landings, Stream<Order> rows) throws Exception {
        return driver
                .withInput(new AvroKey<>(new StandingRows(landings, Samples.pack(rows))), NullWritable.get())
                .run()
                .stream()
                .map(pair -> pair.getFirst() + ": "
                        + Samples.unpack(Jobs.bytes(pair.getSecond()), OrderCodec::read)
                                .size())
                .toList();
    }
}
