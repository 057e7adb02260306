package pickupbuffer.input.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.batch.TextCells;

class RepeatedValueDecoderTest {
    private final List<String> seen = new ArrayList<>();
    private final RepeatedValueDecoder<String> decoder = new RepeatedValueDecoder<>(cell -> {
        seen.add(cell.toString());
        return cell.toString();
    });

    @Test
    void itAnswersAsItsRuleWouldHoweverManyTextsThereAre() {
        Random random = new Random(14);
        for (int batch = 0; batch < 100; batch++) {
            List<String> texts = Stream.generate(() -> randomText(random))
                    .limit(RowBatch.MAX_ROWS)
                    .toList();

            assertThat(decode(texts)).isEqualTo(texts);
        }
    }

    @Test
    void eachSpellingMeetsTheRuleOnce() {
        decode(List.of("completed", "LAX", "PICKUP_COMPLETED", "", "已完成"));
        decode(List.of("已完成", "", "PICKUP_COMPLETED", "LAX", "completed"));

        assertThat(seen).containsExactly("completed", "LAX", "PICKUP_COMPLETED", "", "已完成");
    }

    private static String randomText(Random random) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(18), 0, 4).forEach(pick -> text.append("A\u0141!\u007F".charAt(pick)));
        return text.toString();
    }

    private List<String> decode(List<String> texts) {
        decoder.decode(TextCells.of(texts.toArray(String[]::new)), texts.size());
        return IntStream.range(0, texts.size()).mapToObj(decoder::at).toList();
    }
}
