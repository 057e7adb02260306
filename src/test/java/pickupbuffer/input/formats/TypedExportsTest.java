package pickupbuffer.input.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.apache.avro.file.CodecFactory;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.orc.storage.ql.exec.vector.StructColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.testing.TypedFiles;

/** Avro, Parquet and ORC as real writers leave them. */
class TypedExportsTest {
    private static final String FLIGHT =
            "{'name': 'flight_number', 'type': 'string'}, {'name': 'destination', 'type': 'string'},";
    private static final String[] NESTED = {"column=flight_number=flight.no", "column=destination=flight.to.iata"};

    private File file;

    @BeforeEach
    void setUp(@TempDir File folder) {
        file = new File(folder, "orders");
    }

    @ParameterizedTest
    @CsvSource({"Timestamp,000", "MicroTimestamp,000000", "NanoTimestamp,000000000"})
    void debeziumsTimestampsAreClockReadings(String type, String zeros) throws IOException {
        TypedFiles.avro(
                file,
                FLIGHT + "{'name': 'pickup_time', 'type': {'type': 'long', 'connect.name': 'io.debezium.time." + type
                        + "'}}",
                CodecFactory.snappyCodec(),
                "{'flight_number': 'AA1', 'destination': 'LAX', 'pickup_time': 1710936000" + zeros + "}");

        assertThat(Reading.whole(file)).containsExactly("AA1|LAX|2024-03-20T12:00");
    }

    @Test
    void aTypedDateAndTimeAreJoined() throws IOException {
        TypedFiles.avro(
                file,
                FLIGHT + "{'name': 'day', 'type': {'type': 'int', 'logicalType': 'date'}},"
                        + "{'name': 'clock', 'type': {'type': 'long', 'logicalType': 'time-micros'}}",
                CodecFactory.nullCodec(),
                "{'flight_number': 'AA1', 'destination': 'LAX', 'day': 19802, 'clock': 43230000000}");

        assertThat(Reading.whole(file, "column=pickup_time=day+clock")).containsExactly("AA1|LAX|2024-03-20 12:00:30");
    }

    @Test
    void anEmptyAvroBlockIsNotTheEnd() throws IOException {
        String record = "{'flight_number': 'AA1', 'destination': 'LAX', 'pickup_time': 't'}";
        byte[] whole = Files.readAllBytes(TypedFiles.avro(
                        file, FLIGHT + "{'name': 'pickup_time', 'type': 'string'}", CodecFactory.nullCodec(), record)
                .toPath());
        byte[] emptyBlock = ArrayUtils.addAll(new byte[2], Arrays.copyOfRange(whole, whole.length - 16, whole.length));
        byte[] block = Arrays.copyOfRange(whole, whole.length - 28, whole.length);
        for (byte[] more : List.of(emptyBlock, emptyBlock, block, emptyBlock)) {
            Files.write(file.toPath(), more, StandardOpenOption.APPEND);
        }

        assertThat(Reading.whole(file))
                .containsExactly("AA1|LAX|t", "AA1|LAX|t")
                .isEqualTo(Reading.inParts(file, 5));
    }

    @Test
    void fieldsInsideAnAvroRecord() throws IOException {
        TypedFiles.avro(
                file,
                """
                {'name': 'pickup_time', 'type': 'string'},
                {'name': 'flight', 'type': ['null', {'type': 'record', 'name': 'f', 'fields': [
                  {'name': 'no', 'type': 'string'}, {'name': 'status', 'type': 'string'},
                  {'name': 'to', 'type': {'type': 'record', 'name': 'a', 'fields': [
                    {'name': 'iata', 'type': 'string'}]}}]}]}
                """,
                CodecFactory.deflateCodec(1),
                "{'pickup_time': 't', 'flight': {'f': {'no': 'AA1', 'status': 'late', 'to': {'iata': 'LAX'}}}}",
                "{'pickup_time': 't', 'flight': null}");

        assertThat(Reading.whole(file, NESTED)).containsExactly("AA1|LAX|t", "||t");
        assertThatThrownBy(() -> Reading.whole(file)).hasMessageContaining("'flight.no'");
    }

    @Test
    void fieldsInsideAParquetGroupBesideTypesThatWeDoNotRead() throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("""
                message m { required binary pickup_time (STRING);
                  optional group flight { optional binary no (STRING);
                    required group to { required binary iata (STRING); } } }""")
                .union(Types.buildMessage()
                        .optional(PrimitiveTypeName.BINARY)
                        .as(LogicalTypeAnnotation.geometryType("OGC:CRS84"))
                        .named("kerb")
                        .optionalGroup()
                        .as(LogicalTypeAnnotation.variantType((byte) 1))
                        .required(PrimitiveTypeName.BINARY)
                        .named("metadata")
                        .required(PrimitiveTypeName.BINARY)
                        .named("value")
                        .named("extra")
                        .named("m"));
        TypedFiles.parquet(file, schema, writer -> writer, 2, (row, number) -> {
            row.append("pickup_time", "t")
                    .append("kerb", Binary.fromConstantByteArray(HexFormat.of().parseHex("0101" + "00".repeat(19))));
            if (number == 0) {
                row.addGroup("flight").append("no", "AA1").addGroup("to").append("iata", "LAX");
            }
        });

        assertThat(Reading.whole(file, NESTED)).containsExactly("AA1|LAX|t", "||t");
    }

    @Test
    void fieldsInsideAnOrcStruct() throws IOException {
        TypedFiles.orc(
                file,
                "struct<pickup_time:string,flight:struct<no:string,to:struct<iata:string>>>",
                false,
                2,
                (batch, row) -> {
                    StructColumnVector flight = (StructColumnVector) batch.cols[1];
                    TypedFiles.setText(batch.cols[0], row, "t");
                    TypedFiles.setText(flight.fields[0], row, "AA1");
                    TypedFiles.setText(((StructColumnVector) flight.fields[1]).fields[0], row, "LAX");
                    flight.noNulls = false;
                    flight.isNull[row] = row == 1;
                });

        assertThat(Reading.whole(file, NESTED)).containsExactly("AA1|LAX|t", "||t");
    }

    @Test
    void sparksOrcKeepsBothPassesOfARepeatedHour() throws IOException {
        TypedFiles.orc(
                file,
                "struct<flight_number:string,destination:string,pickup_time:timestamp>",
                true,
                2,
                (batch, row) -> {
                    TypedFiles.setText(batch.cols[0], row, "AA1");
                    TypedFiles.setText(batch.cols[1], row, "LAX");
                    ((TimestampColumnVector) batch.cols[2])
                            .set(
                                    row,
                                    java.sql.Timestamp.from(Instant.parse("2024-11-03T05:30:00Z")
                                            .plusSeconds(3600L * row)));
                });

        assertThat(Reading.whole(file)).containsExactly("AA1|LAX|2024-11-03T05:30Z", "AA1|LAX|2024-11-03T06:30Z");
    }

    @ParameterizedTest
    @CsvSource({
        "UNCOMPRESSED,PARQUET_1_0,true",
        "SNAPPY,PARQUET_1_0,false",
        "GZIP,PARQUET_2_0,true",
        "ZSTD,PARQUET_2_0,false",
        "LZ4,PARQUET_1_0,true",
        "LZ4_RAW,PARQUET_2_0,false"
    })
    void everyParquetCodecAndEncodingGivesWhatWasWritten(
            CompressionCodecName codec, WriterVersion version, boolean dictionary) throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("""
                message m { optional int64 order_id; optional binary flight_number (STRING); required float origin;
                  required binary destination (STRING); optional double actual_landing; optional int32 pickup_time;
                  optional fixed_len_byte_array(2) status (DECIMAL(4,0)); optional boolean is_test; }""");
        Random random = new Random(1);
        List<String> written = new ArrayList<>();
        TypedFiles.parquet(
                file,
                schema,
                writer -> writer.withCompressionCodec(codec)
                        .withWriterVersion(version)
                        .withDictionaryEncoding(dictionary)
                        .withDictionaryPageSize(20_000)
                        .withPageRowCountLimit(1500)
                        .withByteStreamSplitEncoding(true),
                6000,
                (row, number) -> {
                    int value = number / 700 % 2 == 0 ? random.nextInt(number + 1) : 7;
                    boolean empty = number / 1100 == 2 || (number < 4000 && random.nextInt(5) == 0);
                    row.append("origin", (float) value).append("destination", "é" + value);
                    if (!empty) {
                        row.append("order_id", (long) number)
                                .append("flight_number", "AA" + value)
                                .append("actual_landing", (double) value)
                                .append("pickup_time", -value)
                                .append("is_test", value % 2 == 0)
                                .append(
                                        "status",
                                        Binary.fromConstantByteArray(new byte[] {(byte) (value >> 8), (byte) value}));
                    }
                    written.add(
                            empty
                                    ? "||%1$d|é%1$d||||".formatted(value)
                                    : "%2$d|AA%1$d|%1$d|é%1$d|%1$d|%3$d|%1$d|%4$b"
                                            .formatted(value, number, -value, value % 2 == 0));
                });

        assertThat(Reading.whole(file)).isEqualTo(written);
    }
}
