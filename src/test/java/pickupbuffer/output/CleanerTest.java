package pickupbuffer.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.config.RunId;
import pickupbuffer.testing.Product;

class CleanerTest {
    @TempDir
    Path folder;

    private OutputFolder output;

    @BeforeEach
    void setUp() throws IOException {
        output = StagedRun.output(folder);
    }

    @Test
    void failedAndReplacedRunsGoAfterSevenDaysAndPublishedOnesNever() throws IOException {
        RunId replaced = new StagedRun(output, StagedRun.DATE).publish(output).id;
        RunId published = new StagedRun(output, StagedRun.DATE).publish(output).id;
        RunId olderDate = new StagedRun(output, StagedRun.DATE.minusDays(1)).publish(output).id;
        RunId failed = new StagedRun(output, StagedRun.DATE.plusDays(1)).id;

        cleanAfter(0);
        cleanAfter(6);
        assertThat(runsIn("totals")).containsExactlyInAnyOrder(replaced, published, olderDate);
        assertThat(runsIn("_work")).contains(failed);

        cleanAfter(2);
        for (Dataset kind : Dataset.values()) {
            assertThat(runsIn(kind.folderName())).containsExactlyInAnyOrder(published, olderDate);
        }
        assertThat(runsIn("_work")).isEmpty();
        assertThat(runsIn("_retired")).isEmpty();
    }

    @Test
    void aReplacedRunsSevenDaysStartWhenItIsReplacedHoweverLongAgoEitherWasStaged() throws IOException {
        RunId replaced = new StagedRun(output, StagedRun.DATE).publish(output).id;
        cleanAfter(30);
        StagedRun slow = new StagedRun(output, StagedRun.DATE);
        cleanAfter(6);
        slow.publish(output);

        cleanAfter(0);
        cleanAfter(6);
        assertThat(runsIn("totals")).contains(replaced);
        cleanAfter(2);
        assertThat(runsIn("totals")).containsExactly(slow.id);
    }

    @Test
    void aWithdrawnRunsSevenDaysStartWhenItIsWithdrawn() throws IOException {
        RunId withdrawn = new StagedRun(output, StagedRun.DATE).publish(output).id;
        cleanAfter(30);

        Publisher.withdraw(output, StagedRun.DATE);

        cleanAfter(6);
        assertThat(runsIn("totals")).containsExactly(withdrawn);
        cleanAfter(2);
        assertThat(runsIn("totals")).isEmpty();
    }

    @Test
    void nothingOutsideOurLayoutIsDeleted() throws IOException {
        String ours = "run=" + RunId.create(StagedRun.DATE, Instant.now());
        Product files = new Product(folder);
        List<Path> kept = Stream.of(
                        "notes.txt",
                        "totals/run=mine/a",
                        "totals/" + ours,
                        "_work/backup/a",
                        "archive/" + ours + "/a",
                        "totals/" + ours.replace("=20240401", "=20240230") + "/a",
                        "_retired/notes")
                .map(name -> files.write(name, "x"))
                .toList();
        Files.createSymbolicLink(folder.resolve("_work/" + ours), folder.resolve("archive"));

        cleanAfter(100);
        cleanAfter(100);

        assertThat(kept).allSatisfy(file -> assertThat(file).exists());
    }

    /** Days pass for every file alike. */
    private void cleanAfter(int days) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(
                        file,
                        FileTime.from(
                                Files.getLastModifiedTime(file).toInstant().minus(Duration.ofDays(days))));
            }
        }
        new Cleaner(output, Clock.systemUTC()).removeLeftovers();
    }

    private List<RunId> runsIn(String name) {
        return Arrays.stream(folder.resolve(name).toFile().list())
                .map(run -> RunId.parse(run.substring("run=".length())))
                .toList();
    }
}
