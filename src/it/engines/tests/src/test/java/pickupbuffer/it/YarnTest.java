package pickupbuffer.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskType;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.it.faults.ExitingInMasterHdfs;
import pickupbuffer.it.faults.FailingHdfs;
import pickupbuffer.it.faults.FailingInMasterHdfs;
import pickupbuffer.it.harness.Await;
import pickupbuffer.it.harness.Cluster;
import pickupbuffer.it.harness.Command;
import pickupbuffer.it.harness.FinishedJob;
import pickupbuffer.it.harness.Product.Outcome;

/** {@code hadoop jar} on HDFS and YARN. Most tests look at one run, in which two task attempts are made to fail. */
class YarnTest {
    /** What only Hadoop's local runner is given. */
    private static final String FOR_A_LAPTOP =
            "^(mapreduce|fs|hadoop)\\..*(local|collector|plugin|tmp|staging|file\\.impl)";

    private static final Map<String, String> GIVEN = Map.of(
            "mapreduce.job.queuename",
            Cluster.QUEUE,
            "mapreduce.reduce.memory.mb",
            "896",
            "mapreduce.task.io.sort.mb",
            "33",
            "mapreduce.job.ubertask.enable",
            "false",
            "fs.hdfs.impl",
            FailingHdfs.class.getName());

    private static Cluster cluster;
    private static String orders;
    private static Outcome outcome;
    private static List<FinishedJob> jobs;

    @BeforeAll
    static void run() throws Exception {
        cluster = Cluster.shared();
        orders = cluster.upload(Orders.shared().csv());
        int earlier = cluster.applications().size();
        List<String> options = new ArrayList<>(List.of("--reducers=2"));
        GIVEN.forEach((key, value) -> options.addAll(List.of("-D", key + "=" + value)));
        outcome = cluster.hadoopJar(Cluster.VERSION)
                .publish(orders, cluster.newFolder("output"), Orders.AS_OF, options.toArray());
        jobs = cluster.jobsAfter(earlier);
        assertThat(jobs).hasSize(4);
    }

    @Test
    void retriedAttemptsChangeNoFigureCountOrReject() throws Exception {
        assertThat(jobs.get(0).failures(TaskType.MAP))
                .singleElement()
                .asString()
                .contains(FailingHdfs.READ_FAULT);
        assertThat(durations().failures(TaskType.REDUCE))
                .singleElement()
                .asString()
                .contains(FailingHdfs.WRITE_FAULT);

        outcome.assertSameAs(Orders.shared().localOutcome());
    }

    @Test
    void everyJobGetsTheQueueAndTheMemoryThatWereAskedFor() {
        assertThat(jobs).allSatisfy(job -> {
            assertThat(job.history().getQueueName()).isEqualTo("root." + Cluster.QUEUE);
            assertThat(job.containerMegabytes(TaskType.MAP))
                    .as("the cluster's own setting")
                    .isEqualTo(640);
            assertThat(job.containerMegabytes(TaskType.REDUCE))
                    .as("given with -D")
                    .isEqualTo(896);
        });
    }

    @Test
    void thePlannerChangesOnlyWhatNeitherTheUserNorTheSiteHasSet() throws Exception {
        for (FinishedJob job : jobs) {
            assertThat(job.history().isUber()).isFalse();
            assertThat(job.configuration().get("mapreduce.task.io.sort.mb")).isEqualTo("33");
            assertThat(job.configuration().get("yarn.app.mapreduce.am.command-opts"))
                    .isEqualTo("-Xmx600m");
            assertThat(job.configuration().get("mapreduce.job.reduce.slowstart.completedmaps"))
                    .isEqualTo("1.0");
        }
    }

    @Test
    void allTheJobsOfARunShareOneCopyOfTheJar() throws Exception {
        Set<String> jars = new HashSet<>();
        for (FinishedJob job : jobs) {
            assertThat(job.configuration().get("mapreduce.job.jar")).isNull();
            jars.add(job.configuration().get("mapreduce.job.classpath.files"));
        }

        assertThat(jars).singleElement().asString().containsPattern("/_work/run=.*/pickup-buffer-\\d+\\.jar$");
    }

    @ParameterizedTest
    @ValueSource(classes = {FailingInMasterHdfs.class, ExitingInMasterHdfs.class})
    void aJobThatFailsInsideItsApplicationMasterIsRunAgainWithContainers(Class<?> hdfs) throws Exception {
        int earlier = cluster.applications().size();

        Outcome retried = cluster.hadoopJar(Cluster.VERSION)
                .publish(orders, cluster.newFolder("output"), Orders.AS_OF, "-Dfs.hdfs.impl=" + hdfs.getName());

        retried.assertSameAs(Orders.shared().localOutcome());
        // The job that failed comes first, and may have left no history.
        assertThat(cluster.jobsAfter(earlier + 1))
                .extracting(job -> job.history().getState() + (job.history().isUber() ? " uber" : ""))
                .containsExactly("SUCCEEDED", "SUCCEEDED uber", "SUCCEEDED uber", "SUCCEEDED uber");
    }

    /** And the tasks read those copies: {@link FailingHdfs} refuses them the originals. */
    @Test
    void theSkewPlanAndTheSettingsGoThroughTheDistributedCache() throws Exception {
        assertThat(durations().configuration().getStrings("mapreduce.job.cache.files"))
                .anyMatch(file -> file.matches("hdfs:.*plan[^/]*"))
                .anyMatch(file -> file.matches("hdfs:.*settings[^/]*"));
    }

    @Test
    void noJobIsTunedForALaptop() throws Exception {
        Configuration expected = cluster.clientConfiguration();
        GIVEN.forEach(expected::set);

        for (FinishedJob job : jobs) {
            Map<String, String> tuning = job.configuration().getValByRegex(FOR_A_LAPTOP);
            assertThat(tuning).containsKey("mapreduce.job.map.output.collector.class");
            tuning.forEach((key, value) -> assertThat(value).as(key).isEqualTo(expected.get(key)));
        }
    }

    /** The laptop's shuffle plugs into interfaces that Hadoop does not promise to keep. */
    @ParameterizedTest
    @ValueSource(strings = {"3.3.6", "3.5.0"})
    void theSameJarRunsOnTheLocalRunnerOfAnotherRelease(String version) throws Exception {
        cluster.hadoopJar(version)
                .publish(orders, cluster.newFolder("output"), Orders.AS_OF, "-Dmapreduce.framework.name=local")
                .assertSameAs(Orders.shared().localOutcome());
    }

    /** The client, the application masters and the tasks run that release. HDFS and YARN stay as they are. */
    @ParameterizedTest
    @ValueSource(strings = {"3.3.6", "3.5.0"})
    void theSameJarRunsOnTheMapReduceOfAnotherRelease(String version) throws Exception {
        int earlier = cluster.applications().size();

        Outcome other = cluster.hadoopJar(version).publish(orders, cluster.newFolder("output"), Orders.AS_OF);

        other.assertSameAs(Orders.shared().localOutcome());
        assertThat(cluster.jobsAfter(earlier))
                .hasSize(4)
                .allMatch(job -> job.history().isUber())
                .allSatisfy(job -> assertThat(job.configuration().get("mapreduce.application.classpath"))
                        .contains("hadoop-mapreduce-client-app-" + version));
    }

    @Test
    void stoppingTheCommandKillsItsJob() throws Exception {
        int earlier = cluster.applications().size();
        Command.Running run = cluster.hadoopJar(Cluster.VERSION)
                .run(orders, cluster.newFolder("output"), Orders.AS_OF)
                .start();
        Await.until("the job is submitted", () -> cluster.applications().size() > earlier);

        run.process().destroy();

        run.expectExit(128 + 15);
        assertThat(cluster.applications().get(earlier).getFinalApplicationStatus())
                .hasToString("KILLED");
    }

    private static FinishedJob durations() {
        return jobs.get(1);
    }
}
