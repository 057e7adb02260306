package pickupbuffer.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.cli.Cli;
import pickupbuffer.cli.Console;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.cli.Main;
import pickupbuffer.pipeline.platform.JobRunner;

/** The product's command line, run in this JVM on one temporary folder. */
public final class Product {
    public static final String AS_OF = "2024-04-01";

    /** How a command ended. */
    public record Result(ExitStatus status, String out, String err) {
        public Result done() {
            assertThat(status).as(err).isEqualTo(ExitStatus.DONE);
            return this;
        }

        public void refused(ExitStatus expected, String... mentions) {
            assertThat(status).as(err).isEqualTo(expected);
            assertThat(err).contains(mentions).doesNotContain("\tat ");
        }

        public JsonNode json() {
            try {
                return new ObjectMapper().readTree(done().out);
            } catch (IOException notJson) {
                throw new UncheckedIOException(notJson);
            }
        }
    }

    public final Path folder;
    public final Path output;
    private Clock clock = Clock.systemUTC();

    public Product(Path folder) {
        this.folder = folder;
        output = folder.resolve("out");
    }

    public static Configuration configuration() {
        Configuration conf = new Configuration();
        JobRunner.setUpFileSystems(conf);
        return conf;
    }

    /** Later commands see this as the time. */
    public void setTime(String instant) {
        clock = Clock.fixed(Instant.parse(instant), ZoneOffset.UTC);
    }

    public static Result command(Object... args) {
        return commandAt(Clock.systemUTC(), args);
    }

    private static Result commandAt(Clock clock, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] line = Arrays.stream(args)
                .flatMap(Product::flatten)
                .map(Object::toString)
                .toArray(String[]::new);
        ExitStatus status = new Cli(
                        new Configuration(), new Console(new PrintWriter(out), new PrintWriter(err), false), clock)
                .execute(line);
        return new Result(status, out.toString(), err.toString());
    }

    public Path write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    public Path write(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Runs as of {@link #AS_OF}, unless the options say otherwise. */
    public Result run(Path orders, Object... options) {
        return commandAt(clock, "run", "-Das-of=" + AS_OF, "--orders", orders, "--output", output, "--json", options);
    }

    public Result run(String orders, Object... options) {
        return run(write("orders.csv", orders), options);
    }

    /** A command that reads the output folder. */
    public Result read(Object... args) {
        return commandAt(clock, args, "--output", output);
    }

    /** The exported rows, in the thirteen columns that the rules define. */
    public List<String> buffers(Object... options) {
        return read("export", options)
                .done()
                .out()
                .lines()
                .skip(1)
                .map(line -> String.join(",", Arrays.copyOf(line.split(",", -1), 13)))
                .toList();
    }

    private static Stream<?> flatten(Object arg) {
        if (arg instanceof List<?> list) {
            return list.stream();
        }
        return arg instanceof Object[] array ? Arrays.stream(array).flatMap(Product::flatten) : Stream.of(arg);
    }

    /** Runs the command line in a JVM of its own. Its output goes to the file {@code log}. */
    public Process startUnder(List<String> wrapper, List<String> jvmOptions, Object... args) throws IOException {
        List<String> line = new ArrayList<>(wrapper);
        line.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        line.addAll(jvmOptions);
        line.add(Main.class.getName());
        Arrays.stream(args).map(Object::toString).forEach(line::add);
        return new ProcessBuilder(line)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    public Process start(List<String> jvmOptions, Object... args) throws IOException {
        return startUnder(List.of(), jvmOptions, args);
    }
}
