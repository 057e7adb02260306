package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Findings;

class ForceTest {
    @Test
    void forcePassesEveryRefusalButThatOfNothingRecent() {
        Findings findings = Checks.onInput(new StatsBuilder("force=true")
                .scanSaw(ExampleKind.CUT_FILE, "a.csv")
                .ids(100, 1)
                .input());

        assertThat(findings.all)
                .extracting(finding -> finding.check + " " + finding.status)
                .containsExactly("shared_ids WARNED", "cut_file FORCED", "nothing_recent REFUSED");
        assertThat(findings.forced).containsExactly(CheckCode.CUT_FILE);
        assertThat(findings.warnings).hasSize(1);
    }
}
