package pickupbuffer.pipeline.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterPlannerTest {
    private static final long GB = 1_000_000_000;
    private static final int HEAP = 820;
    private static final int ONE_NODE = 6;
    private static final int TEN_NODES = 158;
    private static final int TWO_HUNDRED_NODES = 3198;

    @ParameterizedTest
    @ValueSource(ints = {1, ONE_NODE, TEN_NODES, TWO_HUNDRED_NODES})
    void aDaysTotalsAreSmallOnAnyClusterAndABillionRowsOnNone(int containers) {
        ClusterPlanner planner = new ClusterPlanner(containers, HEAP);

        assertThat(planner.isSmall(Work.onTotals(50_000_000))).isTrue();
        assertThat(planner.isSmall(text(134))).isFalse();
    }

    @Test
    void aJobThatOneNodeRunsInItsApplicationMasterIsSpreadOverALargeCluster() {
        assertThat(new ClusterPlanner(ONE_NODE, HEAP).isSmall(text(3))).isTrue();
        assertThat(new ClusterPlanner(TWO_HUNDRED_NODES, HEAP).isSmall(text(3))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"6,5,2,2", "6,134,30,18", "158,3,20,10", "158,134,59,52", "3198,3,20,10", "3198,134,893,446"})
    void aSmallClusterRunsFewTasksAndALargeOneUsesItsWidth(int containers, int gigabytes, int maps, int reducers) {
        ClusterPlanner planner = new ClusterPlanner(containers, HEAP);

        assertThat(planner.reducersFor(text(gigabytes))).isEqualTo(reducers);
        assertThat(planner.inContainers(text(gigabytes), reducers).maps).isEqualTo(maps);
    }

    @Test
    void noTaskIsLongAndNoWaveIsPartlyEmpty() {
        Random random = new Random(30);
        for (int i = 0; i < 2000; i++) {
            int containers = 1 + random.nextInt(i % 2 == 0 ? 20 : 5000);
            Work work = text(1 + random.nextInt(5000));

            JobPlan plan = new ClusterPlanner(containers, HEAP).inContainers(work, 1);

            assertThat(work.coreSeconds / plan.maps).isBetween(1.0, 30.0);
            assertThat(plan.splitBytes * plan.maps).isGreaterThanOrEqualTo(work.inputBytes);
            assertThat(plan.sortMegabytes).isLessThan(HEAP / 2);
            if (plan.maps > containers) {
                assertThat(plan.maps % containers).isZero();
                assertThat(plan.maps * (1 - plan.slowStart))
                        .as("maps left when reducers start")
                        .isBetween(0.1, (double) containers);
            }
        }
    }

    @Test
    void theSortBufferFitsTheSplit() {
        assertThat(ClusterPlanner.inApplicationMaster(Work.onTotals(100_000), 1228).sortMegabytes)
                .isEqualTo(8);

        JobPlan large = ClusterPlanner.inApplicationMaster(text(3), 1228);

        assertThat(large.maps).isEqualTo(4);
        assertThat((long) large.sortMegabytes << 20).isBetween(text(3).shuffleBytes / 4, 1228L << 19);
    }

    private static Work text(int gigabytes) {
        return Work.onFiles(gigabytes * GB, gigabytes * GB);
    }
}
