package pickupbuffer.packing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Times;

class VersionCodecTest {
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
            Order row = new Order();
            row.key = ArrivalKey.of(FlightNumber.parse(i % 2 == 0 ? "ZZZ9999Z" : "TBD"), AirportCode.parse("ZZZZ"));
            row.origin = AirportCode.parse(i % 3 == 0 ? "ZZZZ" : "");
            row.role = Order.Role.values()[random.nextInt(3)];
            row.completed = random.nextBoolean();
            row.scheduled = time.getAsLong();
            row.actual = time.getAsLong();
            row.pickup = time.getAsLong();
            row.driverArrived = time.getAsLong();
            row.updatedMicros = random.nextInt(4) == 0 ? Times.NONE : latest * 1_000_000 + 999_999;
            Words words = new Words();
            VersionCodec.write(id("x".repeat(i % 70)), row, words);

            Order read = new Order();
            VersionCodec.read(words, read);

            assertThat(read).usingRecursiveComparison().isEqualTo(row);
            assertThat(words.hasMore()).isFalse();
            words.position = 0;
            VersionCodec.skip(words, 0);
            assertThat(words.position).isEqualTo(words.size);
        }
    }

    @Test
    void onlyEqualTextsAreOneId() {
        List<String> texts = new ArrayList<>();
        for (String uuid : List.of(UUID_DIGITS, UUID_TEXT)) {
            texts.addAll(List.of(uuid, uuid.toUpperCase(Locale.ROOT), uuid.replace('a', 'A'), uuid + "0"));
            for (int at = 0; at < uuid.length(); at++) {
                for (char other : "5gš".toCharArray()) {
                    texts.add(uuid.substring(0, at) + other + uuid.substring(at + 1));
                }
            }
        }
        IntStream.range(1, 70).forEach(length -> texts.add("1".repeat(length)));
        texts.add("1".repeat(69) + "2");

        for (String text : texts) {
            Words row = packed(id(text));
            assertThat(texts.stream().filter(other -> VersionCodec.haveSameId(row, 0, packed(id(other)), 0)))
                    .containsExactly(text);
        }
    }

    @Test
    void aUuidTakesTwoWords() {
        assertThat(Stream.of(UUID_DIGITS, UUID_TEXT, UUID_TEXT.toUpperCase(Locale.ROOT)))
                .allMatch(uuid -> RowId.wordsOf(id(uuid).form) == 2);
    }

    @Test
    void asciiIsPackedTheSameEitherWay() {
        RowId slow = new RowId();
        slow.set("order-1234567");

        assertThat(VersionCodec.haveSameId(packed(slow), 0, packed(id("order-1234567")), 0))
                .isTrue();
    }

    private static RowId id(String text) {
        RowId id = new RowId();
        if (!id.setUuid(text) && !id.setAscii(text)) {
            id.set(text);
        }
        return id;
    }

    private static Words packed(RowId id) {
        Words words = new Words();
        VersionCodec.write(id, new Order(), words);
        return words;
    }
}
