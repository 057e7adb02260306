package pickupbuffer.jobs.durations;

import static org.assertj.core.api.Assertions.assertThat;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import pickupbuffer.avro.HeavySlot;
import pickupbuffer.avro.StoredGroup;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.jobs.FlightSlots;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class SkewPartitionerTest {
    private static final int KEYS = 20_000;

    @TempDir
    Path folder;

    @Test
    void aGroupsSaltsGoToConsecutiveReducersFromItsFirst() throws IOException {
        SkewPartitioner partitioner = partitioner(new StoredPlan(
                5,
                List.of(new StoredGroup(0, List.of(9L)), new StoredGroup(4, List.of(9L))),
                List.of(new HeavySlot(7, new StoredGroup(1, List.of(5L, 9L, 2L))))));

        for (SaltedKey.JoinTag tag : SaltedKey.JoinTag.values()) {
            assertThat(Stream.of(
                                    new SaltedKey(0, 0, tag),
                                    new SaltedKey(1, 0, tag),
                                    new SaltedKey(2, 0, tag),
                                    new SaltedKey(2, 1, tag),
                                    new SaltedKey(2, 2, tag))
                            .map(key -> partitioner.getPartition(key, new LatestBlock(), 5)))
                    .containsExactly(0, 4, 1, 2, 3);
        }
    }

    @Test
    void aRunSharesAHotFlightEquallyAmongItsReducers() {
        Product product = new Product(folder);
        String orders = Samples.HEADER + Samples.observed("AA1,JFK,LAX", "2024-03-30T12:00", Samples.times(1200, 30));

        assertThat(product.run(orders, "--reducers", 4).json().get("reducer_rows"))
                .extracting(JsonNode::asInt)
                .containsExactly(300, 300, 300, 300);
        assertThat(product.run(orders, "--reducers", 4, "--no-salting").json().get("reducer_rows"))
                .extracting(JsonNode::asInt)
                .containsExactlyInAnyOrder(1200, 0, 0, 0);
    }

    static Stream<Arguments> shapes() {
        return Stream.of(16, 100)
                .flatMap(reducers -> Stream.<Named<IntToLongFunction>>of(
                                Named.of("uniform", key -> 1000),
                                Named.of("Zipf", key -> 2_000_000 / key),
                                Named.of("32 very uneven keys", key -> key > 32 ? 0 : 45_000 / key),
                                Named.of("half on one key", key -> key == 1 ? 1000L * KEYS : 1000))
                        .map(shape -> Arguments.of(shape, reducers)));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void everyReducerGetsNearlyTheSameLoad(IntToLongFunction rowsOfKey, int reducers) throws IOException {
        LongLongHashMap loads = loads(rowsOfKey);
        StoredPlan plan = planner(reducers, loads).salted();

        LongSummaryStatistics oneTask = deal(plan, loads, 1);
        assertThat(oneTask.getMax() - oneTask.getMin()).isLessThanOrEqualTo(2);
        LongSummaryStatistics manyTasks = deal(plan, loads, 7);
        assertThat(manyTasks.getMax() / manyTasks.getAverage()).isLessThan(1.05);
    }

    @Test
    void withNoSaltingOneReducerGetsTheWholeHotKey() throws IOException {
        LongLongHashMap loads = loads(key -> key == 1 ? 1000L * KEYS : 1000);

        LongSummaryStatistics rows = deal(planner(16, loads).unsalted(), loads, 1);

        assertThat(rows.getMax() / rows.getAverage()).isGreaterThan(8);
    }

    @Test
    void withFewerRowsThanReducersEachStillHasOne() throws IOException {
        LongLongHashMap loads = loads(key -> key <= 2 ? 30 : 0);

        assertThat(deal(planner(100, loads).salted(), loads, 1))
                .extracting(LongSummaryStatistics::getSum, LongSummaryStatistics::getMax)
                .containsExactly(6L, 1L);
    }

    private static LongLongHashMap loads(IntToLongFunction rowsOfKey) {
        LongLongHashMap loads = new LongLongHashMap();
        IntStream.rangeClosed(1, KEYS).forEach(key -> loads.put(key, rowsOfKey.applyAsLong(key) / 10));
        return loads;
    }

    private static SkewPlanner planner(int reducers, LongLongHashMap loads) {
        long[] rowsBySlot = new long[FlightSlots.COUNT];
        for (LongLongCursor key : loads) {
            rowsBySlot[FlightSlots.of(key.key)] += key.value;
        }
        return new SkewPlanner(reducers, rowsBySlot);
    }

    private LongSummaryStatistics deal(StoredPlan stored, LongLongHashMap loads, int tasks) throws IOException {
        List<SkewPlan> plans = IntStream.range(0, tasks)
                .mapToObj(task -> new SkewPlan(stored, task))
                .toList();
        List<SaltedKey> keys = plans.get(0).keys(SaltedKey.JoinTag.ORDERS);
        SkewPartitioner partitioner = partitioner(stored);
        long[] rows = new long[stored.getReducers()];
        for (LongLongCursor key : loads) {
            for (int row = 0; row < key.value; row++) {
                SkewPlan.Group group = plans.get(row % tasks).groupOf(key.key);
                rows[partitioner.getPartition(keys.get(group.firstIndex + group.nextSalt()), null, rows.length)]++;
            }
        }
        return LongStream.of(rows).summaryStatistics();
    }

    private SkewPartitioner partitioner(StoredPlan plan) throws IOException {
        Configuration conf = new Configuration();
        new TaskSetup(folder, conf).share(SkewPlan.SHARED_NAME, plan);
        return ReflectionUtils.newInstance(SkewPartitioner.class, conf);
    }
}
