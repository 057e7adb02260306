package pickupbuffer.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pickupbuffer.it.faults.EagerEstimator;
import pickupbuffer.it.harness.Cluster;
import pickupbuffer.it.harness.FinishedJob;

/** The job as an ordinary user, on three nodes with Kerberos. */
@Tag("all")
class SecuredClusterTest {
    private static final String HOME = "/user/analyst";

    private static Cluster cluster;
    private static String orders;

    @BeforeAll
    static void giveTheUserAHome() throws Exception {
        cluster = Cluster.secured();
        orders = cluster.upload(Orders.shared().csv());
        FileSystem hdfs = cluster.hdfs();
        hdfs.mkdirs(new Path(HOME));
        hdfs.setOwner(new Path(HOME), "analyst", "analysts");
        cluster.openStagingFolder();
    }

    @Test
    void withSpeculationItGivesTheLocalResultWhichTheUsersGroupCanRead() throws Exception {
        String output = HOME + "/buffers";

        cluster.asUser(true)
                .publish(
                        orders,
                        output,
                        Orders.AS_OF,
                        "--reducers=3",
                        "-Dmapreduce.job.ubertask.enable=false",
                        "-Dfs.permissions.umask-mode=027",
                        "-Dmapreduce.input.fileinputformat.split.maxsize=1200000",
                        "-Dmapreduce.map.speculative=true",
                        "-Dmapreduce.reduce.speculative=true",
                        "-Dyarn.app.mapreduce.am.job.task.estimator.class=" + EagerEstimator.class.getName(),
                        "-Dmapreduce.job.speculative.retry-after-no-speculate=100",
                        "-Dmapreduce.job.speculative.retry-after-speculate=100")
                .assertSameAs(Orders.shared().localOutcome());

        assertThat(cluster.applications())
                .hasSize(4)
                .allMatch(job -> job.getUser().equals("analyst"));
        assertThat(cluster.jobsAfter(0)).as("a task with a second attempt").anyMatch(FinishedJob::repeatedATask);
        FileStatus published =
                cluster.hdfs().getFileStatus(new Path(output + "/buffers/as_of=" + Orders.AS_OF + "/buffers.avro"));
        assertThat(published.getGroup() + " " + published.getPermission()).isEqualTo("analysts rw-r-----");
    }

    @Test
    void withoutATicketItSaysToRunKinit() throws Exception {
        assertThat(cluster.asUser(false)
                        .run(orders, HOME + "/other", Orders.AS_OF)
                        .start()
                        .expectExit(1)
                        .stderr())
                .contains("Run kinit");
    }
}
