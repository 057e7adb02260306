package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.pipeline.checks.StatsBuilder.assertFound;
import static pickupbuffer.summary.Finding.Status.KNOWN;
import static pickupbuffer.summary.Finding.Status.REFUSED;

import org.junit.jupiter.api.Test;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

class NightLandingsCheckTest {
    private static final NightLandingsCheck CHECK = new NightLandingsCheck();

    @Test
    void nightLandingsThatUtcWouldExplainRefuse() {
        assertFound(atNight(20).apply(CHECK), CheckCode.NIGHT_LANDINGS, REFUSED, "give --time-zone UTC");
        assertThat(atNight(19).apply(CHECK)).isEmpty();
    }

    @Test
    void theyOnlyWarnOnceTheyHaveBeenForced() {
        Finding forced = Finding.refusal(CheckCode.NIGHT_LANDINGS, "").forced();
        assertFound(
                atNight(20).after(new StatsBuilder(), forced).apply(CHECK),
                CheckCode.NIGHT_LANDINGS,
                KNOWN,
                "01:00 to 04:59");
    }

    private static StatsBuilder atNight(int flights) {
        return new StatsBuilder()
                .scanSaw(ExampleKind.TIME_OUTSIDE_12_HOURS, "a.csv")
                .landingAt("02:00", -7)
                .orders("LAX", 50, 30)
                .flightsWithBuffer("LAX", flights);
    }
}
