package pickupbuffer.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.s3a.S3AFileSystem;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import pickupbuffer.cli.Cli;
import pickupbuffer.cli.Console;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.it.faults.FaultyS3;
import pickupbuffer.it.faults.StallingHdfs;
import pickupbuffer.it.harness.Await;
import pickupbuffer.it.harness.Cluster;
import pickupbuffer.it.harness.Command;
import pickupbuffer.it.harness.ObjectStore;
import pickupbuffer.it.harness.Product;

/** The promises of publishing, where the commit is one PUT. */
class ObjectStoreTest {
    private static final String ORDERS = ObjectStore.BUCKET + "/orders/orders.csv";
    private static final String SEED = ObjectStore.BUCKET + "/seed";

    private static ObjectStore store;
    private static FileSystem s3;
    private static String earlier;
    private static List<String> runs;

    /** The seed has a published date, and two other runs for it that lack only their publishing. */
    @BeforeAll
    static void publishOneAndStageTwo() throws Exception {
        store = new ObjectStore();
        s3 = store.fileSystem();
        s3.copyFromLocalFile(new Path(Orders.shared().csv().toUri()), new Path(ORDERS));
        earlier = stage("--min-orders=5");
        command("step", "publish", "--output", SEED, "--run", earlier);
        command("step", "clean", "--output", SEED, "--run", earlier);
        runs = List.of(stage("--min-orders=30"), stage("--min-orders=31"));
    }

    @Test
    void whicheverCallFailsReadersSeeTheOldResultOrTheNewAndARepeatFinishes() throws Exception {
        Set<String> seen = new HashSet<>();
        int call = 1;
        for (boolean failed = true; failed; call++) {
            String output = copyOfSeed(runs.get(0));
            FaultyS3.CALLS_LEFT.set(call);
            attempt(new StringWriter(), "step", "publish", "--output", output, "--run", runs.get(0));
            failed = FaultyS3.CALLS_LEFT.getAndSet(-1) <= 0;

            seen.add(wholeResult(output));
            command("step", "publish", "--output", output, "--run", runs.get(0));
            assertThat(wholeResult(output)).as("after call %d", call).isEqualTo(runs.get(0));
            s3.delete(new Path(output), true);
        }
        assertThat(seen).containsExactlyInAnyOrder(earlier, runs.get(0));
        assertThat(call).isGreaterThan(30);
    }

    @Test
    void aRepeatThatCannotKnowItCommittedUndoesNoLaterRun() throws Exception {
        String output = copyOfSeed("");
        String scratch = "/_work/run=" + runs.get(0) + "/buffers/output";
        Path staged = s3.globStatus(new Path(SEED + scratch + "/buffers/*.avro"))[0].getPath();
        Path restored = new Path(staged.toString().replace(SEED, output));
        command("step", "publish", "--output", output, "--run", runs.get(0));
        command("step", "publish", "--output", output, "--run", runs.get(1));

        // As if the first had died between its PUT and the removal of its source.
        FileUtil.copy(s3, staged, s3, restored, false, s3.getConf());
        command("step", "publish", "--output", output, "--run", runs.get(0));

        assertThat(wholeResult(output)).isEqualTo(runs.get(1));
    }

    @Test
    void whileTwoRunsRaceAReaderAlwaysFindsAWholeResult() throws Exception {
        String output = copyOfSeed("");
        CompletableFuture<Void> both = CompletableFuture.allOf(runs.stream()
                .map(run -> CompletableFuture.runAsync(
                        () -> command("step", "publish", "--output", output, "--run", run),
                        task -> new Thread(task).start()))
                .toArray(CompletableFuture<?>[]::new));
        do {
            assertThat(wholeResult(output)).isIn(earlier, runs.get(0), runs.get(1));
        } while (!both.isDone());
        both.join();

        assertThat(wholeResult(output)).isIn(runs);
        command("withdraw", "--output", output, "--as-of", Orders.AS_OF);
        assertThat(attempt(new StringWriter(), "export", "--output", output)).isEqualTo(ExitStatus.UNUSABLE_INPUT);
    }

    @Test
    void aRunThatIsKilledWithHalfItsEvidencePutIsRunAgain() throws Exception {
        String output = copyOfSeed("no run");
        Product product = store.hadoopJar();
        Command.Running run = product.run(ORDERS, output, Orders.AS_OF)
                .with("-D" + StallingHdfs.AT + "=creating /[^/]*/serving/.*")
                .start();
        Await.until(
                "the run stalls", () -> !run.process().isAlive() || run.stderr().contains(StallingHdfs.STALLED));
        run.process().destroyForcibly();
        run.expectExit(128 + 9);

        assertThat(wholeResult(output)).isEqualTo(earlier);
        product.publish(ORDERS, output, Orders.AS_OF)
                .assertSameAs(Orders.shared().localOutcome());
    }

    @Test
    void jobsOnYarnPublishToAStoreThatOnlyTheirOwnSettingsDescribe() throws Exception {
        String output = ObjectStore.BUCKET + "/from-yarn";

        store.hadoopJarOn(Cluster.shared())
                .run(ORDERS, output, Orders.AS_OF)
                .with(store.jobOptions())
                .output();

        assertThat(store.hadoopJar().export(output))
                .isEqualTo(Orders.shared().localOutcome().buffers());
    }

    private static String stage(String option) {
        String run = command("step", "prepare", "--orders", ORDERS, "--output", SEED, "--as-of", Orders.AS_OF, option)
                .lines()
                .findFirst()
                .orElseThrow()
                .replace("run=", "");
        for (String step : List.of("plan", "orders", "durations", "eligibility", "buffers", "check")) {
            command("step", step, "--output", SEED, "--run", run);
        }
        return run;
    }

    /** With the scratch of the runs whose ids hold this text. */
    private static String copyOfSeed(String run) throws IOException {
        String output = ObjectStore.BUCKET + "/output-" + System.nanoTime();
        for (RemoteIterator<LocatedFileStatus> files = s3.listFiles(new Path(SEED), true); files.hasNext(); ) {
            String file = files.next().getPath().toString();
            if (!file.contains("_work") || file.contains(run)) {

                copy(new Path(file), new Path(file.replace(SEED, output)));
            }
        }
        return output;
    }

    private static void copy(Path from, Path to) throws IOException {
        ((S3AFileSystem) s3)
                .getS3AInternals()
                .getAmazonS3Client("to copy in one call")
                .copyObject(request -> request.sourceBucket("pickups")
                        .sourceKey(from.toUri().getPath().substring(1))
                        .destinationBucket("pickups")
                        .destinationKey(to.toUri().getPath().substring(1)));
    }

    /** The published run. The command refuses one that lacks any of the evidence behind its figures. */
    private static String wholeResult(String output) {
        List<String> lines =
                command("export", "--complete", "--output", output).lines().toList();
        int column = List.of(lines.get(0).split(",")).indexOf("run_id");
        return lines.get(1).split(",")[column];
    }

    private static String command(String... args) {
        StringWriter printed = new StringWriter();
        assertThat(attempt(printed, args)).as("%s", printed).isEqualTo(ExitStatus.DONE);
        return printed.toString();
    }

    private static ExitStatus attempt(StringWriter printed, String... args) {
        StringWriter messages = new StringWriter();
        ExitStatus status = new Cli(
                        store.configuration(),
                        new Console(new PrintWriter(printed), new PrintWriter(messages), false),
                        Clock.systemUTC())
                .execute(args);
        printed.append(status == ExitStatus.DONE ? "" : messages.toString());
        return status;
    }
}
