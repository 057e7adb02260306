package pickupbuffer.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.it.harness.Await;
import pickupbuffer.it.harness.Command;
import pickupbuffer.it.harness.Project;

/** Runs each command that a page shows after a prompt, and compares what it prints with the lines under it. */
class ReadmeTest {
    private static final Pattern SHOWN = Pattern.compile("(?m)^ {4}\\$ (.*?)( &)?\n((?: {4}[^$].*\n)*)");

    private final List<Process> servers = new ArrayList<>();

    /** The README comes first, because it publishes the example. */
    @ParameterizedTest
    @CsvSource({"README.md,3", "docs/serving.md,1"})
    void commandsPrintWhatIsShown(String page, int commands) throws Exception {
        List<MatchResult> shown =
                SHOWN.matcher(Files.readString(Project.file(page))).results().toList();
        assertThat(shown).hasSize(commands);
        for (MatchResult each : shown) {
            Command command = Command.of("bash").with("-c", "cd \"$0\" && exec " + each.group(1), Project.file("."));
            if (each.group(2) == null) {
                assertThat(command.output().strip()).matches(patternOf(each.group(3)));
            } else {
                Command.Running server = command.start();
                servers.add(server.process());
                Await.until(
                        "the server listens",
                        () -> !server.process().isAlive() || server.stderr().contains("Listening"));
            }
        }
    }

    @AfterEach
    void stopServers() {
        servers.forEach(Process::destroy);
    }

    /** A line of three dots stands for any lines. */
    private static String patternOf(String output) {
        return output.lines()
                .map(String::strip)
                .map(line -> line.equals("...") ? "(?s:.*)" : Pattern.quote(line))
                .collect(joining("\n"));
    }
}
