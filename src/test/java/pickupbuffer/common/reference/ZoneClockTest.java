package pickupbuffer.common.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.rules.Times;

class ZoneClockTest {
    // Both lie outside the clock's table.
    private static final long YEAR_1998 = 883_612_800L;
    private static final long YEAR_2071 = 3_187_296_000L;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "America/Chicago",
                "Australia/Lord_Howe",
                "Africa/Casablanca",
                "Pacific/Apia",
                "Asia/Kolkata",
                "UTC"
            })
    void agreesWithJavaTimeAroundEveryClockChange(String name) {
        ZoneId zone = ZoneId.of(name);
        ZoneClock clock = ZoneClock.of(name);
        Random random = new Random(3);
        for (int i = 0; i < 3000; i++) {
            Instant anyTime = Instant.ofEpochSecond(random.nextLong(YEAR_1998, YEAR_2071));
            ZoneOffsetTransition change = zone.getRules().nextTransition(anyTime);
            long instant = (change == null ? anyTime : change.getInstant()).getEpochSecond()
                    + 1800L * (random.nextInt(9) - 4)
                    - random.nextInt(2);
            long reading = Instant.ofEpochSecond(instant)
                    .atZone(zone)
                    .toLocalDateTime()
                    .toEpochSecond(ZoneOffset.UTC);
            assertThat(clock.localSeconds(instant)).isEqualTo(reading);

            LocalDateTime typed =
                    LocalDateTime.ofEpochSecond(reading + 3600L * (random.nextInt(3) - 1), 0, ZoneOffset.UTC);
            long expected = typed.atZone(zone).toEpochSecond();
            assertThat(clock.instant(typed.toEpochSecond(ZoneOffset.UTC))).isEqualTo(expected);
            assertThat(clock.onlyInstant(typed.toEpochSecond(ZoneOffset.UTC)))
                    .isEqualTo(zone.getRules().getTransition(typed) == null ? expected : Times.NONE);
        }
    }

    /** The table looks only one clock change ahead of the day before a local time. */
    @Test
    void noZoneChangesItsClocksTwiceInTwoDays() {
        for (String name : ZoneId.getAvailableZoneIds()) {
            ZoneRules rules = ZoneId.of(name).getRules();
            ZoneOffsetTransition change = rules.nextTransition(Instant.ofEpochSecond(YEAR_1998));
            while (change != null && change.toEpochSecond() < YEAR_2071) {
                ZoneOffsetTransition next = rules.nextTransition(change.getInstant());
                if (next != null) {
                    assertThat(next.toEpochSecond() - change.toEpochSecond())
                            .as("%s after %s", name, change)
                            .isGreaterThan(2L * Times.SECONDS_PER_DAY);
                }
                change = next;
            }
        }
    }

    @Test
    void theRulesKnowThatAlmatyMovedItsClocksIn2024() {
        long april2024 = Instant.parse("2024-04-01T00:00:00Z").getEpochSecond();

        assertThat(ZoneClock.of("Asia/Almaty").localSeconds(april2024) - april2024)
                .isEqualTo(5 * 3600);
    }
}
