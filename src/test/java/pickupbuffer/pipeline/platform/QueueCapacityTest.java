package pickupbuffer.pipeline.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.yarn.api.records.QueueInfo;
import org.apache.hadoop.yarn.util.Records;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueueCapacityTest {
    private static final float NO_LIMIT = -1;

    @ParameterizedTest
    @CsvSource({
        "default,1",
        "nightly,0.125",
        "data.nightly,0.125",
        "root.data.nightly,0.125",
        "root.fair.adhoc,1",
        "made-on-submission,1"
    })
    void aQueuesShareIsLimitedByThoseOfItsParents(String name, double share) {
        List<QueueInfo> topQueues = Arrays.asList(
                queue("default", 1),
                queue("data", 0.5f, queue("nightly", 0.25f)),
                queue("root.fair", NO_LIMIT, queue("root.fair.adhoc", NO_LIMIT)));

        assertThat(QueueCapacity.shareOfCluster(topQueues, name)).isEqualTo(share);
    }

    private static QueueInfo queue(String name, float limit, QueueInfo... children) {
        QueueInfo queue = Records.newRecord(QueueInfo.class);
        queue.setQueueName(name);
        queue.setMaximumCapacity(limit);
        queue.setChildQueues(Arrays.asList(children));
        return queue;
    }
}
