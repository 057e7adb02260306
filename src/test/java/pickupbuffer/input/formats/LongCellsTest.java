package pickupbuffer.input.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.testing.TypedFiles;

/** Parquet can store one long value for many rows, so a small page may hold far more text than its size shows. */
class LongCellsTest {
    private static final int ROWS = 1200;
    private static final int CELL_BYTES = 50_000;
    private static final MessageType COLUMNS = MessageTypeParser.parseMessageType(
            "message m { optional binary flight_number; optional binary destination; optional binary pickup_time; }");

    @TempDir
    File folder;

    static List<Named<UnaryOperator<ExampleParquetWriter.Builder>>> encodings() {
        return List.of(
                Named.of("a dictionary", writer -> writer.withDictionaryEncoding(true)),
                Named.of(
                        "shared prefixes",
                        writer -> writer.withDictionaryEncoding(false).withWriterVersion(WriterVersion.PARQUET_2_0)));
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void aBatchOfLongCellsEndsEarlyAndNoRowIsLost(UnaryOperator<ExampleParquetWriter.Builder> encoding)
            throws IOException {
        File file = write(encoding, "A".repeat(CELL_BYTES));

        assertThat(Reading.batchSizes(file))
                .allSatisfy(rows -> assertThat(rows * CELL_BYTES).isLessThan(5_000_000));
        assertThat(Reading.whole(file)).hasSize(ROWS).containsOnly("AA1|" + "A".repeat(CELL_BYTES) + "|");
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void aBatchOfShortCellsIsFull(UnaryOperator<ExampleParquetWriter.Builder> encoding) throws IOException {
        assertThat(Reading.batchSizes(write(encoding, "LAX")))
                .containsExactly(RowBatch.MAX_ROWS, ROWS - RowBatch.MAX_ROWS);
    }

    /** With one page for each column. */
    private File write(UnaryOperator<ExampleParquetWriter.Builder> encoding, String destination) throws IOException {
        return TypedFiles.parquet(
                new File(folder, "orders.parquet"),
                COLUMNS,
                writer -> encoding.apply(writer).withMinRowCountForPageSizeCheck(ROWS + 1),
                ROWS,
                (row, number) -> row.append("flight_number", "AA1").append("destination", destination));
    }
}
