package pickupbuffer.jobs.orders;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pickupbuffer.input.batch.RowId;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Version;

class VersionBlockTest {
    private static final long YEAR_1 = -62_135_596_800L;
    private static final long YEAR_9999 = 253_402_300_799L;
    private static final String UUID_DIGITS = "62a743a3296f3ac64293ddc7e6ef4213";
    private static final String UUID_TEXT = "62a743a3-296f-3ac6-4293-ddc7e6ef4213";

    @Test
    void everyRowIsReadAsItWasWritten() {
        Random random = new Random(14);
        long[] steps = {0, 1, 65_533, 65_534, 65_535, 65_536, 10_000_000};
        for (int i = 0; i < 5000; i++) {
            long latest = new long[] {YEAR_1 + 10_000_000, -1, 1_711_000_000, YEAR_9999}[random.nextInt(4)];
            LongSupplier time =
                    () -> random.nextInt(4) == 0 ? Times.NONE : latest - steps[random.nextInt(steps.length)];
            Version row = new Version();
            row.arrivalKey =
                    ArrivalKey.of(FlightNumber.parse(i % 2 == 0 ? "ZZZ9999Z" : "TBD"), AirportCode.parse("ZZZZ"));
            row.origin = AirportCode.parse(i % 3 == 0 ? "ZZZZ" : "");
            row.role = Version.Role.values()[random.nextInt(3)];
            row.change = Version.Change.values()[random.nextInt(3)];
            row.completed = random.nextBoolean();
            row.scheduledSeconds = time.getAsLong();
            row.actualSeconds = time.getAsLong();
            row.pickupSeconds = time.getAsLong();
            row.driverArrivedSeconds = time.getAsLong();
            row.updatedMicros = random.nextInt(4) == 0 ? Times.NONE : latest * 1_000_000 + 999_999;
            VersionBlock first = new VersionBlock();
            first.add(id("x".repeat(i % 70)), row);
            VersionBlock second = new VersionBlock();
            first.moveNextTo(second);

            assertThat(second.rowAt(second.position(), new Version()))
                    .usingRecursiveComparison()
                    .isEqualTo(row);
            second.skip();
            assertThat(first.hasNext() || second.hasNext()).isFalse();
        }
    }

    @Test
    void differentTextsAreDifferentIds() {
        List<String> texts = new ArrayList<>();
        for (String uuid : List.of(UUID_DIGITS, UUID_TEXT)) {
            texts.add(uuid + "0");
            for (int at = 0; at < uuid.length(); at++) {
                for (char other : "5gš".toCharArray()) {
                    // A changed digit gives the same UUID with hyphens as without, so each form gets its own.
                    char put = other == '5' && uuid.equals(UUID_TEXT) ? '6' : other;
                    if (uuid.charAt(at) != put) {
                        texts.add(uuid.substring(0, at) + put + uuid.substring(at + 1));
                    }
                }
            }
        }
        IntStream.range(1, 70).forEach(length -> texts.add("1".repeat(length)));
        texts.add("1".repeat(69) + "2");

        for (String text : texts) {
            VersionBlock row = packed(id(text));
            assertThat(texts.stream().filter(other -> row.hasSameId(0, packed(id(other)), 0)))
                    .containsExactly(text);
        }
    }

    @Test
    void aUuidIsOneIdOfTwoWordsInEverySpelling() {
        assertThat(Stream.of(UUID_DIGITS, UUID_TEXT, UUID_TEXT.toUpperCase(Locale.ROOT), UUID_TEXT.replace('a', 'A')))
                .allMatch(uuid -> RowId.wordsOf(id(uuid).form) == 2)
                .allMatch(uuid -> packed(id(uuid)).hasSameId(0, packed(id(UUID_DIGITS)), 0));
    }

    private static RowId id(String text) {
        RowId id = new RowId();
        id.setText(TextCells.of(text), 0);
        return id;
    }

    private static VersionBlock packed(RowId id) {
        VersionBlock block = new VersionBlock();
        block.add(id, new Version());
        return block;
    }
}
