package pickupbuffer.cli.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.junit.jupiter.api.Test;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.Served;
import pickupbuffer.common.Lists;
import pickupbuffer.testing.Samples;

class RowPrinterTest {
    private final StringWriter text = new StringWriter();

    @Test
    void aTableOfMillionsOfRowsIsPrintedAsItComes() {
        RowPrinter<Integer> rows = printer(RowPrinter.Style.TABLE);

        IntStream.range(0, 25_000).forEach(rows::print);
        assertThat(text.toString().lines()).hasSize(20_000);

        rows.finish();
        assertThat(text.toString().lines()).hasSize(25_001);
    }

    @Test
    void noRowsAreStillJson() {
        printer(RowPrinter.Style.JSON).finish();

        assertThat(text.toString().trim()).isEqualTo("[]");
    }

    @Test
    void theExportsHaveTheColumnsOfTheStoredFiles() {
        assertThat(names(ResultColumns.buffers(Samples.RUN))).isEqualTo(names(Buffer.getClassSchema()));
        assertThat(names(ResultColumns.fallbacks())).isEqualTo(names(Fallback.getClassSchema()));
        assertThat(names(ResultColumns.rejects())).isEqualTo(names(Reject.getClassSchema()));
        assertThat(names(ResultColumns.servingTable(LocalDate.EPOCH)))
                .startsWith(names(Served.getClassSchema()).toArray(String[]::new))
                .endsWith("as_of");
    }

    private static <T> List<String> names(List<OutputColumn<T>> columns) {
        return Lists.map(columns, column -> column.name);
    }

    private static List<String> names(Schema schema) {
        return Lists.map(schema.getFields(), Schema.Field::name);
    }

    private RowPrinter<Integer> printer(RowPrinter.Style style) {
        return new RowPrinter<>(style, List.of(OutputColumn.number("n", row -> row)), new PrintWriter(text));
    }
}
