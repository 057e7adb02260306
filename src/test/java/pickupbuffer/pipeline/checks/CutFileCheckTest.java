package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.REFUSED;

import org.junit.jupiter.api.Test;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.summary.CheckCode;

class CutFileCheckTest {
    private static final CutFileCheck CHECK = new CutFileCheck();

    @Test
    void aCutFileIsRefusedByName() {
        assertThat(new StatsBuilder().apply(CHECK)).isEmpty();
        assertFound(
                new StatsBuilder().scanSaw(ExampleKind.CUT_FILE, "a.csv").apply(CHECK),
                CheckCode.CUT_FILE,
                REFUSED,
                "a.csv is cut short");
    }
}
