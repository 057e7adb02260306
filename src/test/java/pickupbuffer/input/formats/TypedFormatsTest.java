package pickupbuffer.input.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.testing.TypedFiles;

/** Each file stores 2024-03-20 12:00 as a number. What that means depends on its type and its writer. */
class TypedFormatsTest {
    private static final long NOON = 1_710_936_000L;
    private static final int MANY = 3000;

    @TempDir
    File folder;

    @ParameterizedTest
    @CsvSource({
        "timestamp-millis,1000,,2024-03-20T12:00:00.500Z",
        "timestamp-micros,1000000,,2024-03-20T12:00:00.500Z",
        "local-timestamp-micros,1000000,,2024-03-20T12:00:00.500",
        "timestamp-millis,1000,Asia/Shanghai,2024-03-20T20:00:00.500",
        "none,1,,1710936000"
    })
    void avroTimestamps(String logicalType, long perSecond, String hiveZone, String meaning) throws IOException {
        assertThat(Reading.whole(avro(logicalType, NOON * perSecond + perSecond / 2, hiveZone, 2)))
                .containsExactly("0|AA1|LAX|" + meaning, "1|AA1|LAX|");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int64|(TIMESTAMP(MICROS,true))||2024-03-20T12:00Z",
                "int64|(TIMESTAMP(MICROS,false))||2024-03-20T12:00",
                "int96|''||2024-03-20T12:00Z",
                "int96|''|Asia/Shanghai|2024-03-20T20:00"
            })
    void parquetTimestamps(String stored, String annotation, String hiveZone, String meaning) throws IOException {
        assertThat(Reading.whole(parquet(stored, annotation, hiveZone, 2)))
                .containsExactly("0|AA1|LAX|" + meaning, "1|AA1|LAX|");
    }

    @ParameterizedTest
    @CsvSource({
        "timestamp,false,2024-03-20T08:00",
        "timestamp,true,2024-03-20T12:00Z",
        "timestamp with local time zone,false,2024-03-20T12:00Z"
    })
    void orcTimestampsWrittenInNewYork(String type, boolean bySpark, String meaning) throws IOException {
        assertThat(Reading.whole(orc(type, bySpark, 2))).containsExactly("0|AA1|LAX|" + meaning, "1|AA1|LAX|");
    }

    @Test
    void partsGiveEveryRowOnce() throws IOException {
        for (File file : largeFiles()) {
            assertThat(Reading.inParts(file, file.length() / 7))
                    .as(file.getName())
                    .hasSize(MANY)
                    .isEqualTo(Reading.whole(file));
        }
    }

    @Test
    void aTruncatedFileIsRefusedAndNotTakenForAShorterOne() throws IOException {
        for (File file : largeFiles()) {
            try (RandomAccessFile cut = new RandomAccessFile(file, "rw")) {
                cut.setLength(file.length() * 2 / 3);
            }
            assertThatThrownBy(() -> Reading.whole(file))
                    .isInstanceOf(UnusableInputException.class)
                    .hasMessageContaining(file.getName());
        }
    }

    @Test
    void aTimestampKeepsItsMicroseconds() throws IOException {
        assertThat(Reading.whole(avro("timestamp-micros", NOON * StoredTime.MICROS + 123_456, null, 1)))
                .singleElement()
                .asString()
                .contains(":00.123456Z");
    }

    private List<File> largeFiles() throws IOException {
        return List.of(
                avro("timestamp-millis", NOON * 1000, null, MANY),
                parquet("int96", "", null, MANY),
                orc("timestamp", false, MANY));
    }

    private File avro(String logicalType, long stored, String hiveZone, int rows) throws IOException {
        Schema schema = new Schema.Parser().parse("""
                {"type": "record", "name": "anything", "fields": [
                  {"name": "tags", "type": {"type": "array", "items": "string"}},
                  {"name": "Order_Id", "type": "long"},
                  {"name": "flight_number", "type": ["string", "null"]},
                  {"name": "destination", "type": "string"},
                  {"name": "pickup_time", "type": ["null", {"type": "long", "logicalType": "%s"}]}]}
                """.formatted(logicalType));
        File file = new File(folder, "avro");
        try (DataFileWriter<GenericRecord> out = new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
            if (hiveZone != null) {
                out.setMeta("writer.time.zone", hiveZone);
            }
            out.setSyncInterval(2000).create(schema, file);
            for (long row = 0; row < rows; row++) {
                out.append(new GenericRecordBuilder(schema)
                        .set("tags", List.of("a", "b"))
                        .set("Order_Id", row)
                        .set("flight_number", "AA1")
                        .set("destination", "LAX")
                        .set("pickup_time", row % 2 == 0 ? stored : null)
                        .build());
            }
        }
        return file;
    }

    private File parquet(String stored, String annotation, String hiveZone, int rows) throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("""
                message m {
                  repeated int32 tags; optional %s pickup_time %s; required int64 order_id;
                  required binary flight_number (STRING); required binary destination (STRING);
                }""".formatted(stored, annotation));
        Map<String, String> about = hiveZone == null ? Map.of() : Map.of("writer.time.zone", hiveZone);
        return TypedFiles.parquet(
                new File(folder, "parquet"),
                schema,
                writer -> writer.withRowGroupSize(4096L).withExtraMetaData(about),
                rows,
                (group, row) -> {
                    group.append("tags", 1)
                            .append("order_id", (long) row)
                            .append("flight_number", "AA1")
                            .append("destination", "LAX");
                    if (row % 2 == 0 && stored.equals("int96")) {
                        group.add("pickup_time", new NanoTime(2_460_390, 12 * 3600 * 1_000_000_000L));
                    } else if (row % 2 == 0) {
                        group.add("pickup_time", NOON * 1_000_000);
                    }
                });
    }

    private File orc(String type, boolean bySpark, int rows) throws IOException {
        return TypedFiles.orc(
                new File(folder, "orc"),
                "struct<order_id:bigint,flight_number:string,destination:string,pickup_time:" + type + ">",
                bySpark,
                rows,
                (batch, row) -> {
                    ((LongColumnVector) batch.cols[0]).vector[row] = row;
                    TypedFiles.setText(batch.cols[1], row, "AA1");
                    TypedFiles.setText(batch.cols[2], row, "LAX");
                    ((TimestampColumnVector) batch.cols[3])
                            .set(row, row % 2 == 0 ? new java.sql.Timestamp(NOON * 1000) : null);
                });
    }
}
