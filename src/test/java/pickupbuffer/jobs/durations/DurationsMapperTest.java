package pickupbuffer.jobs.durations;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.HeavySlot;
import pickupbuffer.avro.LatestRows;
import pickupbuffer.avro.StoredGroup;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.jobs.FlightSlots;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.rules.Version;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class DurationsMapperTest {
    private static final long HOUR = 3600;

    private final MapDriver<AvroKey<LatestRows>, NullWritable, SaltedKey, LatestBlock> driver =
            MapDriver.newMapDriver(new DurationsMapper());

    /** Group 0 is the one range. AA1 is group 1, and has three salts. */
    @BeforeEach
    void setUp(@TempDir Path folder) throws Exception {
        TaskSetup task = new TaskSetup(folder, driver.getConfiguration());
        task.avroKeys(LatestRows.getClassSchema());
        task.share(
                SkewPlan.SHARED_NAME,
                new StoredPlan(
                        3,
                        List.of(new StoredGroup(0, List.of(1L))),
                        List.of(new HeavySlot(
                                FlightSlots.of(Samples.key("AA1", "LAX")),
                                new StoredGroup(0, List.of(10L, 60L, 30L))))));
    }

    @Test
    void aHeavyFlightsOrdersFillEachSaltExactly() throws Exception {
        Version light = Samples.versionOnAa1(30);
        light.arrivalKey = Samples.key("UA2", "LAX");

        assertThat(map(
                        false,
                        Stream.concat(
                                Stream.of(light),
                                Stream.generate(() -> Samples.versionOnAa1(30)).limit(100))))
                .containsExactly(
                        "group 0, salt 0, ORDERS: 1",
                        "group 1, salt 0, ORDERS: 10",
                        "group 1, salt 1, ORDERS: 60",
                        "group 1, salt 2, ORDERS: 30");
    }

    @Test
    void onlyLandingsThatAnOrderCouldTakeAreCopiedToEverySalt() throws Exception {
        assertThat(map(
                        true,
                        Stream.of(
                                landing("AA1", 0),
                                landing("AA1", -3000 * HOUR),
                                landing("AA1", 500 * HOUR),
                                landing("UA2", 0))))
                .containsExactly(
                        "group 1, salt 0, UPCOMING: 1",
                        "group 0, salt 0, LANDINGS: 1",
                        "group 1, salt 0, LANDINGS: 1",
                        "group 1, salt 1, LANDINGS: 1",
                        "group 1, salt 2, LANDINGS: 1");
    }

    private static Version landing(String flight, long later) {
        Version landing = Samples.versionOnAa1(0);
        landing.arrivalKey = Samples.key(flight, "LAX");
        landing.scheduledSeconds += later;
        landing.actualSeconds += later;
        return landing;
    }

    private List<String> map(boolean landings, Stream<Version> rows) throws Exception {
        return driver
                .withInput(
                        new AvroKey<>(
                                new LatestRows(landings, Samples.pack(rows).toBytes())),
                        NullWritable.get())
                .run()
                .stream()
                .map(pair -> pair.getFirst() + ": "
                        + Samples.unpack(pair.getSecond()).size())
                .toList();
    }
}
