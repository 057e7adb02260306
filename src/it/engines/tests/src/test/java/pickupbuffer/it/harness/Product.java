package pickupbuffer.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One way to start the packaged product. */
public record Product(Command command) {
    /** The jar with Hadoop inside, as on a laptop. */
    public static Product standalone() {
        return new Product(Command.java().with("-Xmx1g", "-jar", Project.file("target/pickup-buffer-standalone.jar")));
    }

    /** {@code hadoop jar} with that release's libraries and no cluster. */
    public static Product hadoopJar(String version) throws IOException {
        return hadoopJar(version, Project.newFolder("no-cluster"));
    }

    static Product hadoopJar(String version, Path confFolder) throws IOException {
        return new Product(hadoopClass(version, confFolder, "org.apache.hadoop.util.RunJar")
                .with(Project.file("target/pickup-buffer.jar")));
    }

    static Command hadoopClass(String version, Path confFolder, String mainClass) throws IOException {
        return Command.java().with("-Xmx1g", "-cp", confFolder + ":" + hadoopClasspath(version), mainClass);
    }

    static String hadoopClasspath(String version) throws IOException {
        return Project.classpath("hadoop/" + version) + ":" + Project.testClasses();
    }

    public Product inEnvironment(Map<String, String> variables) {
        return new Product(command.inEnvironment(variables));
    }

    /** Hadoop's own switch to run a jar without first unpacking it, which saves a second. */
    public Product withoutUnpacking() {
        return new Product(command.inEnvironment(Map.of("HADOOP_CLIENT_SKIP_UNJAR", "true")));
    }

    public Command run(Object orders, Object output, String asOf) {
        return command.with("run", "--orders", orders, "--output", output, "--as-of", asOf, "--json");
    }

    /** Runs, and returns all that a user can compare between two runs. */
    public Outcome publish(Object orders, Object output, String asOf, Object... options) throws Exception {
        JsonNode summary = new ObjectMapper()
                .readTree(run(orders, output, asOf).with(options).output());
        return new Outcome(summary.required("rows"), export(output), rejects(output));
    }

    /** The latest date's buffers as lines of CSV, without the one column that differs between equal runs. */
    public List<String> export(Object output) throws Exception {
        List<String> lines = withoutUnpacking()
                .command
                .with("export", "--output", output)
                .output()
                .lines()
                .toList();
        int runColumn = List.of(lines.get(0).split(",")).indexOf("run_id");
        assertThat(runColumn).isPositive();
        return lines.stream()
                .map(line -> {
                    List<String> cells = new ArrayList<>(List.of(line.split(",", -1)));
                    cells.remove(runColumn);
                    return String.join(",", cells);
                })
                .toList();
    }

    /** The latest date's rejects, sorted, and without the folder that the input happened to be in. */
    public List<String> rejects(Object output) throws Exception {
        return withoutUnpacking()
                .command
                .with("rejects", "--output", output)
                .output()
                .lines()
                .skip(1)
                .map(line -> line.replaceFirst("[^,]*/", ""))
                .sorted()
                .toList();
    }

    public record Outcome(JsonNode rowCounts, List<String> buffers, List<String> rejects) {
        /** Part by part, so that a failure shows the difference. */
        public void assertSameAs(Outcome expected) {
            assertThat(rowCounts).isEqualTo(expected.rowCounts);
            assertThat(buffers).containsExactlyElementsOf(expected.buffers);
            assertThat(rejects).containsExactlyElementsOf(expected.rejects);
        }
    }
}
