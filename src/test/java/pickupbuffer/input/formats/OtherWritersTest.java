package pickupbuffer.input.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.EndianUtils;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TypedFiles;

/** Valid files that Parquet's own Java library would not have written, and a store that is not HDFS. */
class OtherWritersTest {
    private static final MessageType SCHEMA = MessageTypeParser.parseMessageType(
            "message m { required binary flight_number (STRING); required binary destination (STRING); required binary"
                    + " pickup_time (STRING); required binary zzzz (JSON); }");

    private static final List<String> ROWS = List.of("AA1|LAX|2024-03-20 12:30");

    @TempDir
    Path folder;

    @Test
    void theOldLz4CodecIsReadWithoutHadoopsFrame() throws IOException {
        File file = write(CompressionCodecName.LZ4_RAW);
        byte[] bytes = Files.readAllBytes(file.toPath());
        int start = bytes.length - 8 - EndianUtils.readSwappedInteger(bytes, bytes.length - 8);
        org.apache.parquet.format.FileMetaData footer =
                Util.readFileMetaData(new ByteArrayInputStream(bytes, start, bytes.length));
        footer.getRow_groups()
                .get(0)
                .getColumns()
                .forEach(column -> column.getMeta_data().setCodec(org.apache.parquet.format.CompressionCodec.LZ4));
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        Util.writeFileMetaData(footer, changed);
        System.arraycopy(changed.toByteArray(), 0, bytes, start, changed.size());

        assertThat(Reading.whole(new Product(folder).write("lz4.parquet", bytes).toFile()))
                .isEqualTo(ROWS);
    }

    @Test
    void aColumnOfALogicalTypeFromTheFutureIsPassedOver() throws IOException {
        String bytes = Files.readString(write(CompressionCodecName.UNCOMPRESSED).toPath(), StandardCharsets.ISO_8859_1);
        // In Thrift's compact form, 0xCC starts the union's field 12, JSON. Field 9 has never been given out.
        int type = bytes.indexOf('\u00CC', bytes.indexOf("zzzz"));
        byte[] changed = bytes.getBytes(StandardCharsets.ISO_8859_1);
        changed[type] = (byte) 0x9C;

        assertThat(Reading.whole(
                        new Product(folder).write("future.parquet", changed).toFile()))
                .isEqualTo(ROWS);
    }

    @Test
    void aFileHasChangedOnlyIfItsTimeDiffersInWholeSeconds() throws IOException {
        File file = write(CompressionCodecName.SNAPPY);
        assertThat(file.setLastModified(1_700_000_000_750L)).isTrue();
        PlannedFile listed =
                Samples.plan(Samples.settings("orders=" + file)).getFiles().get(0);

        assertThat(file.setLastModified(1_700_000_000_000L)).isTrue();
        assertThat(ScanPlans.requireUnchanged(listed, Product.configuration()).getLen())
                .isEqualTo(file.length());
        assertThat(file.setLastModified(1_700_000_001_000L)).isTrue();
        assertThatThrownBy(() -> ScanPlans.requireUnchanged(listed, Product.configuration()))
                .hasMessageContaining("has changed");
    }

    private File write(CompressionCodecName codec) throws IOException {
        return TypedFiles.parquet(
                folder.resolve("a.parquet").toFile(),
                SCHEMA,
                options -> options.withCompressionCodec(codec),
                1,
                (row, at) -> row.append("flight_number", "AA1")
                        .append("destination", "LAX")
                        .append("pickup_time", "2024-03-20 12:30")
                        .append("zzzz", "{}"));
    }
}
