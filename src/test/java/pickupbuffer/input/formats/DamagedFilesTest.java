package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;
import org.apache.commons.io.function.IOConsumer;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TypedFiles;

/** Whatever is wrong with a file, reading it ends in rows or in our own message. The tests' heap is the memory cap. */
class DamagedFilesTest {
    /** Only there to end a hang. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final String NEEDED =
            "{'name': 'flight_number', 'type': 'string'}, {'name': 'destination', 'type': 'string'},"
                    + "{'name': 'pickup_time', 'type': ['null', 'string']},";
    private static final String ROW =
            "'flight_number': 'AA1', 'destination': 'LAX', 'pickup_time': {'string': '2024-03-20 12:00'}";
    private static final MessageType COLUMNS = MessageTypeParser.parseMessageType("""
            message m { optional binary flight_number (STRING); required binary destination (STRING);
              optional int64 pickup_time (TIMESTAMP(MICROS,true)); }""");

    @TempDir
    File folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "csv",
                "json",
                "gz",
                "zst",
                "snappy",
                "avro",
                "avro-deflate",
                "avro-snappy",
                "parquet",
                "parquet-snappy",
                "orc"
            })
    void aTruncatedOrMutatedFileGivesRowsOrOurOwnMessage(String kind) throws IOException {
        File file = new File(folder, "orders." + kind);
        byte[] whole = sample(kind, file);
        Random random = new Random(kind.hashCode());
        List<String> refusals = new ArrayList<>();
        assertThat(Reading.whole(Files.write(file.toPath(), whole).toFile())).isNotEmpty();

        assertTimeoutPreemptively(PATIENCE, () -> {
            for (int trial = 0; trial < 150; trial++) {
                byte[] bytes = Arrays.copyOf(whole, trial % 4 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
                for (int flips = trial % 4; flips > 0; flips--) {
                    bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? 0xFF : random.nextInt());
                }
                try {
                    Reading.parsed(Files.write(file.toPath(), bytes).toFile());
                } catch (UnusableInputException ours) {
                    refusals.add(ours.getMessage());
                }
            }
        });

        assertThat(refusals)
                .isNotEmpty()
                .allSatisfy(
                        message -> assertThat(message).contains(file.getName()).doesNotContain("\tat "));
    }

    @Test
    void aFewBytesThatDeclareBillionsOfNullsAreRefused() throws IOException {
        File file = TypedFiles.avro(
                new File(folder, "a"),
                NEEDED + "{'name': 'tags', 'type': {'type': 'array', 'items': 'null'}}",
                CodecFactory.nullCodec());
        append(file, out -> out.writeLong(1L << 40), 1);

        assertThatThrownBy(() -> Reading.whole(file)).hasMessageContaining("limit of 1,000,000 values");
    }

    @Test
    void deepNestingIsRefused() throws IOException {
        File avro = TypedFiles.avro(
                new File(folder, "a"), NEEDED + "{'name': 'next', 'type': ['null', 'r']}", CodecFactory.nullCodec());
        append(avro, out -> out.writeFixed(new byte[] {2, 0, 0, 0}), 50_000);
        MessageType deep = COLUMNS.union(MessageTypeParser.parseMessageType(
                "message m {" + "optional group g {".repeat(101) + "optional int32 i;" + "}".repeat(102)));
        File parquet = TypedFiles.parquet(
                new File(folder, "p"), deep, writer -> writer, 1, (row, number) -> row.append("destination", "LAX"));
        File orc = TypedFiles.orc(
                new File(folder, "o"), "struct<a:".repeat(102) + "int" + ">".repeat(102), false, 1, (batch, row) -> {});

        for (File file : List.of(avro, parquet, orc)) {
            assertThatThrownBy(() -> Reading.whole(file))
                    .hasMessageContainingAll(file.toString(), "deeper than the limit of 100");
        }
    }

    @Test
    void aHugeCellIsRefusedWithItsFile() throws IOException {
        String huge = "A".repeat(1_000_001);
        File avro = TypedFiles.avro(
                new File(folder, "a"),
                NEEDED + "{'name': 'n', 'type': 'int'}",
                CodecFactory.deflateCodec(1),
                "{" + ROW.replace("AA1", huge) + ", 'n': 1}");
        File parquet = TypedFiles.parquet(
                new File(folder, "p"), COLUMNS, writer -> writer, 1, (row, number) -> row.append("destination", huge));
        File orc = TypedFiles.orc(
                new File(folder, "o"),
                "struct<flight_number:string,destination:string,pickup_time:bigint>",
                false,
                1,
                (batch, row) -> {
                    TypedFiles.setText(batch.cols[0], row, huge);
                    TypedFiles.setText(batch.cols[1], row, "LAX");
                });

        for (File file : List.of(avro, parquet, orc)) {
            assertThatThrownBy(() -> Reading.whole(file))
                    .hasMessageContainingAll(file.toString(), "limit of 1,000,000 bytes");
        }
    }

    @Test
    void aParquetRowGroupIsReadAPageAtATime() throws IOException {
        File file = TypedFiles.parquet(
                new File(folder, "p"),
                COLUMNS,
                writer -> writer.withDictionaryEncoding(false).withPageRowCountLimit(1000),
                100_000,
                (row, number) -> row.append("destination", "a long and unique value " + number));

        assertThat(Reading.bytesReadForFirstRow(file)).isBetween(1L, file.length() / 10);
    }

    /** Adds a record whose needed fields are empty, and whose last field is written as given. */
    private static void append(File avro, IOConsumer<Encoder> rest, int times) throws IOException {
        ByteArrayOutputStream record = new ByteArrayOutputStream();
        Encoder out = EncoderFactory.get().directBinaryEncoder(record, null);
        out.writeFixed(new byte[3]);
        for (int i = 0; i < times; i++) {
            rest.accept(out);
        }
        try (DataFileWriter<Object> file = new DataFileWriter<>(new GenericDatumWriter<>()).appendTo(avro)) {
            file.appendEncoded(ByteBuffer.wrap(record.toByteArray()));
        }
    }

    private static byte[] sample(String kind, File file) throws IOException {
        String record = "{" + ROW + ", 'tags': {'a': [1, 2]}}";
        String fields =
                NEEDED + "{'name': 'tags', 'type': {'type': 'map', 'values': {'type': 'array', 'items': 'long'}}}";
        String[] records = Collections.nCopies(20, record).toArray(String[]::new);
        byte[] text = Samples.WORKED.getBytes(UTF_8);
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        return switch (kind) {
            case "csv" -> text;
            case "json" ->
                "{'flight_number': 'AA1', 'destination': 'LAX', 'pickup_time': 1710936000}\n"
                        .repeat(3)
                        .replace('\'', '"')
                        .getBytes(UTF_8);
            case "gz" -> Samples.gzip(Samples.WORKED);
            case "zst" -> Zstd.compress(text);
            case "snappy" -> {
                try (OutputStream out = new SnappyHadoopStreams().createOutputStream(compressed)) {
                    out.write(text);
                }
                yield compressed.toByteArray();
            }
            case "orc" ->
                Files.readAllBytes(TypedFiles.orc(
                                file,
                                "struct<flight_number:string,destination:string,pickup_time:bigint>",
                                false,
                                40,
                                (batch, row) -> {
                                    TypedFiles.setText(batch.cols[0], row, "AA" + row);
                                    TypedFiles.setText(batch.cols[1], row, "LAX");
                                    ((LongColumnVector) batch.cols[2]).vector[row] = Samples.MARCH_20 + row;
                                })
                        .toPath());
            case "parquet", "parquet-snappy" ->
                Files.readAllBytes(TypedFiles.parquet(
                                file,
                                COLUMNS,
                                writer -> writer.withPageWriteChecksumEnabled(false)
                                        .withCompressionCodec(
                                                kind.contains("-")
                                                        ? CompressionCodecName.SNAPPY
                                                        : CompressionCodecName.UNCOMPRESSED),
                                40,
                                (row, number) -> row.append("flight_number", "AA" + number)
                                        .append("destination", "LAX")
                                        .append("pickup_time", Samples.MARCH_20 * 1_000_000 + number))
                        .toPath());
            default ->
                Files.readAllBytes(TypedFiles.avro(
                                file,
                                fields,
                                CodecFactory.fromString(kind.contains("-") ? kind.substring(5) : "null"),
                                records)
                        .toPath());
        };
    }
}
