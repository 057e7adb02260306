package pickupbuffer.skew;

import static org.assertj.core.api.Assertions.assertThat;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import pickupbuffer.records.Outcomes;

class SkewPartitionerTest {
    private static final int KEYS = 20_000;

    static Stream<Arguments> shapes() {
        return Stream.of(16, 100)
                .flatMap(reducers -> Stream.<Named<IntToLongFunction>>of(
                                Named.of("uniform", key -> 1000),
                                Named.of("Zipf", key -> 2_000_000 / key),
                                Named.of("half on one key", key -> key == 1 ? 1000L * KEYS : 1000))
                        .map(shape -> Arguments.of(shape, reducers)));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void everyReducerGetsNearlyTheSameLoad(IntToLongFunction rowsOfKey, int reducers) {
        LongLongHashMap loads = loads(rowsOfKey);
        assertThat(busiestOverMean(loads, loads, reducers)).isLessThan(1.03);
    }

    @Test
    void withNoSampleOneReducerGetsTheWholeHotKey() {
        assertThat(busiestOverMean(new LongLongHashMap(), loads(key -> key == 1 ? 1000L * KEYS : 1000), 16))
                .isGreaterThan(8);
    }

    @Test
    void keysThatTheSampleMissedAreStillSpread() {
        assertThat(busiestOverMean(loads(key -> key % 500 == 0 ? 500_000 : 0), loads(key -> 1000), 16))
                .isLessThan(1.15);
    }

    private static LongLongHashMap loads(IntToLongFunction rowsOfKey) {
        LongLongHashMap loads = new LongLongHashMap();
        IntStream.rangeClosed(1, KEYS).forEach(key -> loads.put(key, rowsOfKey.applyAsLong(key)));
        return loads;
    }

    private static double busiestOverMean(LongLongHashMap sampled, LongLongHashMap real, int reducers) {
        SkewPlan plan = new SkewPlan(new SkewPlanner(reducers, 0).plan(sampled));
        int[] placement = SkewPartitioner.place(plan, reducers);
        long[] rows = new long[reducers];
        for (LongLongCursor key : real) {
            for (long row = 0; row < key.value; row += 10) {
                rows[placement[plan.piecesOf(key.key).salted(-row * KEYS - key.key)]]++;
            }
        }
        return Outcomes.busiestOverMean(Arrays.stream(rows).boxed().toList());
    }
}
