package pickupbuffer.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import pickupbuffer.it.harness.Await;
import pickupbuffer.it.harness.Cluster;
import pickupbuffer.it.harness.HiveServer;
import pickupbuffer.it.harness.OozieServer;
import pickupbuffer.it.harness.Product;

/** One coordinator's life, with the commands that docs/oozie.md gives. Each test carries on from the last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OozieTest {
    private static final List<String> STEPS =
            List.of("prepare", "plan", "orders", "durations", "eligibility", "buffers", "check", "publish", "clean");

    private static Cluster cluster;
    private static OozieServer oozie;
    private static Deployment deployment;
    private static String coordinator;

    @BeforeAll
    static void deploy() throws Exception {
        cluster = Cluster.shared();
        oozie = OozieServer.shared();
        deployment = Deployment.of(cluster.upload(Orders.shared().csv()));
        coordinator = deployment.start();
    }

    @Test
    @Order(1)
    void waitsForTheDayBeforeThenPublishesTheLocalResult() throws Exception {
        String flag = deployment.days() + "/day=2024-03-31/_SUCCESS";
        Await.until("Oozie has looked for the input", () -> !actions().isEmpty());
        assertThat(day().getStatus()).isEqualTo(CoordinatorAction.Status.WAITING);
        assertThat(day().getMissingDependencies()).endsWith(flag);
        int earlier = cluster.applications().size();

        cluster.hdfs().createNewFile(new Path(flag));
        WorkflowJob workflow = awaitEnd(WorkflowJob.Status.SUCCEEDED);

        assertThat(launched(workflow)).isEqualTo(STEPS);
        assertThat(product().export(deployment.output()))
                .isEqualTo(Orders.shared().localOutcome().buffers());
        assertThat(cluster.hdfs().exists(published())).isTrue();
        List<ApplicationReport> applications =
                cluster.applications().stream().skip(earlier).toList();
        assertThat(applications).extracting(ApplicationReport::getQueue).containsOnly("root." + Cluster.QUEUE);
        // By this tag Oozie kills an action's job, when the workflow is killed or its launcher restarts.
        assertThat(applications)
                .filteredOn(application -> application.getApplicationType().equals("MAPREDUCE"))
                .hasSize(4)
                .allSatisfy(job -> assertThat(job.getApplicationTags()).anyMatch(tag -> tag.startsWith("oozie-")));
        assertThat(cluster.jobsAfter(earlier))
                .as("sized as without Oozie")
                .hasSize(4)
                .allMatch(job -> job.history().isUber());
    }

    @Test
    @Order(2)
    void anUpdateNamesATableAndAddsTheHiveActionWhichFailsWithoutTablesAndIsThenRerun() throws Exception {
        HiveServer hive = HiveServer.inZone(HiveServer.FAR_ZONE);
        Orders.declare(hive, "default.scheduled", oozie.nameNode() + new Path(deployment.orders()).getParent());
        deployment.set("orders", "hive:scheduled");
        deployment
                .deploy()
                .with("--update", coordinator, "-D", "hiveUrl=" + hive.url(), "-DmetastoreUri=" + hive.metastore())
                .with("-Demail=operator@example.com")
                .output();
        oozie.oozie("job", "-rerun", coordinator, "-action", "1", "-refresh").output();
        WorkflowJob withoutTables = awaitEnd(WorkflowJob.Status.KILLED);
        assertThat(action(withoutTables, "failed").getErrorMessage()).startsWith("add-date failed");
        assertThat(oozie.emails())
                .singleElement()
                .asString()
                .contains("To: operator@example.com", "2024-04-01 failed in add-date");

        hive.runScript("tables.hql", "database=pickup_buffer", "location=" + oozie.nameNode() + deployment.output());
        int earlier = cluster.applications().size();
        oozie.oozie("job", "-rerun", coordinator, "-action", "1", "-failed").output();
        awaitEnd(WorkflowJob.Status.SUCCEEDED);

        assertThat(cluster.applications()).as("the launcher of add-date").hasSize(earlier + 1);
        HiveTest.assertSameRows(
                hive,
                "pickup_buffer.latest_buffers",
                Orders.shared().localOutcome().buffers());
        Bookings.assertHiveAnswersAsTheLookup(hive, "pickup_buffer", product(), deployment.output());
    }

    @Test
    @Order(3)
    void aRerunOnRefusedInputEndsWithOurMessageAndKeepsTheLastGoodResult() throws Exception {
        long publishedAt = cluster.hdfs().getFileStatus(published()).getModificationTime();
        cluster.hdfs().copyFromLocalFile(new Path(Orders.write(20).toUri()), new Path(deployment.orders()));

        oozie.oozie("job", "-rerun", coordinator, "-action", "1").output();
        WorkflowJob workflow = awaitEnd(WorkflowJob.Status.KILLED);

        assertThat(launched(workflow)).doesNotContain("publish");
        assertThat(action(workflow, "failed").getErrorMessage())
                .startsWith("durations failed: Nothing was published.")
                .contains("--max-rejected", "'disputed'");
        assertThat(oozie.emails())
                .last()
                .asString()
                .contains("failed in durations")
                .containsPattern("(?s)Content-Disposition: attachment.*--max-rejected");
        assertThat(cluster.hdfs().getFileStatus(published()).getModificationTime())
                .isEqualTo(publishedAt);
        assertThat(product().export(deployment.output()))
                .isEqualTo(Orders.shared().localOutcome().buffers());
    }

    @Test
    @Order(4)
    void aTransactionalTableWithUpdatesAndDeletesIsStagedFirst() throws Exception {
        HiveServer hive = HiveServer.inZone(HiveServer.FAR_ZONE);
        Orders.declareSource(hive, "default.clean");
        hive.execute("CREATE TRANSACTIONAL TABLE default.acid STORED AS ORC AS SELECT * FROM default.clean");
        hive.execute("INSERT INTO default.acid SELECT concat('x', order_id), flight_number, origin, destination,"
                + " scheduled_landing,"
                + " actual_landing, actual_landing + INTERVAL '170' MINUTE, status, updated_at FROM"
                + " default.clean");
        hive.execute("DELETE FROM default.acid WHERE order_id LIKE 'x%1'");
        hive.execute(
                "UPDATE default.acid SET flight_number = 'TBD' WHERE order_id LIKE 'x%' AND order_id NOT LIKE '%1'");
        String staging = oozie.nameNode() + cluster.newFolder("staging");
        deployment.set("orders", staging + "/_pickup_buffer_orders");
        deployment
                .deploy()
                .with(
                        "--update",
                        coordinator,
                        "-DhiveUrl=" + hive.url(),
                        "-DstageSource=default.acid",
                        "-DstageFolder=" + staging,
                        "-DstageTimes=local")
                .output();

        oozie.oozie("job", "-rerun", coordinator, "-action", "1", "-refresh").output();

        assertThat(launched(awaitEnd(WorkflowJob.Status.SUCCEEDED))).startsWith("stage", "prepare");
        assertThat(product().export(deployment.output()))
                .isEqualTo(Orders.shared().localOutcome().buffers());
    }

    @Test
    @Order(5)
    void aCleanThatFailsIsReportedOnceHiveHasTheDate() throws Exception {
        Path definition =
                new Path(oozie.client().getJobInfo(day().getExternalId()).getAppPath());
        if (cluster.hdfs().getFileStatus(definition).isDirectory()) {
            definition = new Path(definition, "workflow.xml");
        }
        String workflowXml;
        try (InputStream in = cluster.hdfs().open(definition)) {
            workflowXml = new String(in.readAllBytes(), UTF_8);
        }
        try (OutputStream out = cluster.hdfs().create(definition)) {
            out.write(workflowXml
                    .replace("<arg>clean</arg>", "<arg>no-such-step</arg>")
                    .getBytes(UTF_8));
        }

        oozie.oozie("job", "-rerun", coordinator, "-action", "1").output();

        WorkflowJob workflow = awaitEnd(WorkflowJob.Status.KILLED);
        assertThat(launched(workflow)).endsWith("publish", "clean", "add-date");
        assertThat(action(workflow, "add-date").getStatus()).isEqualTo(WorkflowAction.Status.OK);
        assertThat(action(workflow, "failed").getErrorMessage()).startsWith("clean failed");
    }

    private static WorkflowJob awaitEnd(WorkflowJob.Status expected) throws Exception {
        Set<String> ended = Set.of("SUCCEEDED", "KILLED", "FAILED", "SUSPENDED", "TIMEDOUT");
        Await.until("the day's run ends", () -> ended.contains(day().getStatus().name()));
        assertThat(day().getExternalId())
                .as("workflow of %s: %s", day(), day().getErrorMessage())
                .isNotBlank();
        WorkflowJob workflow = oozie.client().getJobInfo(day().getExternalId());
        assertThat(day().getStatus().name()).as(oozie.describe(workflow)).isEqualTo(expected.name());
        return workflow;
    }

    private static List<CoordinatorAction> actions() throws Exception {
        return oozie.client().getCoordJobInfo(coordinator).getActions();
    }

    private static CoordinatorAction day() throws Exception {
        return actions().get(0);
    }

    private static List<String> launched(WorkflowJob workflow) {
        return workflow.getActions().stream()
                .filter(action -> List.of("java", "hive2").contains(action.getType()))
                .map(WorkflowAction::getName)
                .toList();
    }

    private static WorkflowAction action(WorkflowJob workflow, String name) {
        return workflow.getActions().stream()
                .filter(action -> action.getName().equals(name))
                .findAny()
                .orElseThrow();
    }

    private static Path published() {
        return new Path(deployment.output() + "/buffers/as_of=" + Orders.AS_OF + "/buffers.avro");
    }

    private static Product product() throws Exception {
        return cluster.hadoopJar(Cluster.VERSION);
    }
}
