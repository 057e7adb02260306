package pickupbuffer.common.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.common.text.Spans;

class CsvRecordsTest {
    private static final List<String> PIECES =
            List.of("a", "AA100", "é", "南", ",", ",", "\t", "\u0001", "-", "#", "\\", "\"", "\n", "\r\n");

    @Test
    void plainLinesAreSplitAsTheLibraryWouldSplitThem() throws IOException {
        Random random = new Random(29);
        int plain = 0;
        for (int i = 0; i < 20_000; i++) {
            String text = random.ints(random.nextInt(1, 12), 0, PIECES.size())
                            .mapToObj(PIECES::get)
                            .collect(joining()) + "\nnext\n";
            LineWindow window = window(text);
            CellSpans split = new CellSpans();
            if (new PlainLineSplitter(Dialect.COMMA).split(window, split)) {
                plain++;
                LineWindow again = window(text);
                CellSpans parsed = new CellSpans();
                new QuotedRecordParser(again, Dialect.COMMA).parse(parsed);
                assertThat(texts(split)).as("%s", text).isEqualTo(texts(parsed));
                assertThat(window.position).isEqualTo(again.position);
            }
        }
        assertThat(plain).isGreaterThan(10_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void whatIsWrittenIsReadBackWhereverTheWindowEnds(String lineEnd) throws IOException {
        Random random = new Random(29);
        List<List<String>> written = Stream.generate(() -> List.of(cell(random), cell(random), cell(random)))
                .limit(40_000)
                .toList();
        String text = written.stream()
                .map(cells -> cells.stream()
                        .map(cell -> quoted(cell, random.nextBoolean()))
                        .collect(joining(",")))
                .collect(joining(lineEnd));

        CsvRecords records = new CsvRecords(new StringReader(text), Dialect.COMMA);
        List<List<String>> read = new ArrayList<>();
        while (records.next()) {
            read.add(IntStream.range(0, records.size()).mapToObj(records::text).toList());
            assertThat(records.isUnterminated()).isEqualTo(read.size() == written.size());
        }

        assertThat(read).isEqualTo(written);
        assertThat(records.linesRead()).isEqualTo(text.lines().count());
    }

    private static String cell(Random random) {
        return random.ints(random.nextInt(4), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(joining());
    }

    private static String quoted(String cell, boolean evenIfNotNeeded) {
        return evenIfNotNeeded || StringUtils.containsAny(cell, ",\"\n")
                ? '"' + cell.replace("\"", "\"\"") + '"'
                : cell;
    }

    private static LineWindow window(String text) throws IOException {
        LineWindow window = new LineWindow(new ByteArrayInputStream(text.getBytes(UTF_8)));
        assertThat(window.hasLine()).isTrue();
        return window;
    }

    private static List<String> texts(CellSpans cells) {
        return IntStream.range(0, cells.count)
                .mapToObj(cell -> cells.text.text(Spans.start(cells.spans[cell]), Spans.length(cells.spans[cell])))
                .toList();
    }
}
