package pickupbuffer.input.batch;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pickupbuffer.input.table.Cell;

class TextCellsTest {
    private static final List<String> PIECES = List.of(
            "7", "7", "2024", "B9", "order", ".0", ".", "E+17", "-", "-----", " ", "\u00A0", "\u0001", "é", "=\"", "\"",
            "NA", "NULL", "#N/A", "<NA>", "\\N");

    @Test
    void aPlainCellIsNeverRespelledEmptyOrRuined() {
        Random random = new Random(29);
        String[] texts = Stream.generate(() -> random.ints(random.nextInt(4), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(joining()))
                .limit(20_000)
                .toArray(String[]::new);
        TextCells cells = TextCells.of(texts);

        assertThat(IntStream.range(0, texts.length).filter(cells::isPlain))
                .hasSizeGreaterThan(1000)
                .allSatisfy(row -> {
                    Cell cell = cells.at(row).withoutFloat();
                    assertThat(cell.text).isEqualTo(texts[row]).isASCII();
                    assertThat(cell.isEmpty() || cell.isRoundedNumber())
                            .as(texts[row])
                            .isFalse();
                });
    }
}
