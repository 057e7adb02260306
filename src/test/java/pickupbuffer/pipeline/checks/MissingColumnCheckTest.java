package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.WARNED;

import org.junit.jupiter.api.Test;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.rules.Outcome;
import pickupbuffer.summary.CheckCode;

class MissingColumnCheckTest {
    private static final MissingColumnCheck CHECK = new MissingColumnCheck();

    @Test
    void aMissingStatusIsNamedWithItsFile() {
        assertFound(
                new StatsBuilder()
                        .scanSaw(ExampleKind.FILE_WITHOUT_STATUS, "a.csv")
                        .apply(CHECK),
                CheckCode.MISSING_COLUMN,
                WARNED,
                "a.csv has no status column");
    }

    @Test
    void missingUpdateTimesMatterOnlyIfOrdersHaveVersions() {
        StatsBuilder stats = new StatsBuilder().scanSaw(ExampleKind.FILE_WITHOUT_UPDATES, "a.csv");
        assertThat(stats.apply(CHECK)).isEmpty();
        assertFound(
                stats.rows(Outcome.SUPERSEDED, 1).apply(CHECK),
                CheckCode.MISSING_COLUMN,
                WARNED,
                "no updated_at column");
    }
}
