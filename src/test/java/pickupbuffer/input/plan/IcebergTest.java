package pickupbuffer.input.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.DataFiles;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileMetadata;
import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.data.GenericAppenderFactory;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.data.InternalRecordWrapper;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.deletes.EqualityDeleteWriter;
import org.apache.iceberg.deletes.PositionDelete;
import org.apache.iceberg.deletes.PositionDeleteWriter;
import org.apache.iceberg.encryption.EncryptedOutputFile;
import org.apache.iceberg.hadoop.HadoopTables;
import org.apache.iceberg.io.DataWriter;
import org.apache.iceberg.io.OutputFileFactory;
import org.apache.iceberg.mapping.MappingUtil;
import org.apache.iceberg.mapping.NameMappingParser;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.TypedFiles;

class IcebergTest {
    private static final Schema SCHEMA = new Schema(
            NestedField.required(1, "order_id", Types.LongType.get()),
            NestedField.optional(2, "flt", Types.StructType.of(NestedField.optional(8, "no", Types.StringType.get()))),
            NestedField.optional(3, "origin", Types.StringType.get()),
            NestedField.optional(4, "destination", Types.StringType.get()),
            NestedField.optional(5, "scheduled_landing", Types.TimestampType.withoutZone()),
            NestedField.optional(6, "actual_landing", Types.TimestampType.withZone()),
            NestedField.optional(7, "pickup_time", Types.TimestampType.withZone()));

    @TempDir
    Path folder;

    private Table table;
    private LocalDateTime landing = LocalDateTime.parse("2024-03-20T18:05");
    private String flight = "flt";

    @ParameterizedTest
    @EnumSource(names = {"PARQUET", "ORC", "AVRO"})
    void deletedRowsDoNotCountAndARenamedColumnIsFoundEvenInACopy(FileFormat format) throws IOException {
        create(format);
        DataFile file = append(format, 0, 30, 170, 50, 160);
        GenericAppenderFactory writers = new GenericAppenderFactory(
                table.schema(), table.spec(), new int[] {1}, SCHEMA.select("order_id"), null);
        PositionDeleteWriter<Record> byPosition = writers.newPosDeleteWriter(newFile(format), format, file.partition());
        try (byPosition) {
            byPosition.write(PositionDelete.<Record>create().set(file.path(), 1, null));
        }
        EqualityDeleteWriter<Record> byId = writers.newEqDeleteWriter(newFile(format), format, file.partition());
        try (byId) {
            byId.write(GenericRecord.create(SCHEMA.select("order_id")).copy("order_id", 3L));
        }
        table.newRowDelta()
                .addDeletes(byPosition.toDeleteFile())
                .addDeletes(byId.toDeleteFile())
                .commit();
        flight = "flight";
        table.updateSchema().renameColumn("flt", flight).commit();
        Files.move(folder.resolve("table"), folder.resolve("copy"));

        assertThat(command("run", "copy", "-Dmapreduce.input.fileinputformat.split.maxsize=300")
                        .json()
                        .at("/rows/read")
                        .asInt())
                .isEqualTo(2);
        assertThat(Product.command("export", "--output", folder.resolve("out")).out())
                .contains("AA1,JFK,LAX,18:05,OWN,40,");
    }

    @Test
    void aCommitAfterThePlanIsNotSeen() throws IOException {
        create(FileFormat.PARQUET);
        append(FileFormat.PARQUET, 0, 30);
        String run = command("step", "table", "prepare").done().out().split("[=\n]")[1];
        Product.command("step", "plan", "--run", run, "--output", folder.resolve("out"))
                .done();

        append(FileFormat.PARQUET, 10, 90);
        for (String step : List.of("orders", "durations", "eligibility", "buffers", "check", "publish")) {
            Product.command("step", step, "--run", run, "--output", folder.resolve("out"))
                    .done();
        }

        assertThat(Product.command("export", "--output", folder.resolve("out")).out())
                .contains("OWN,30,");
    }

    @ParameterizedTest
    @CsvSource({
        "identity,scheduled_landing,1",
        "day,scheduled_landing,1",
        "day,scheduled_landing_day,1",
        "month,scheduled_landing,2"
    })
    void oldPartitionsAreSkippedByTheirValues(String transform, String column, int rowsRead) throws IOException {
        PartitionSpec.Builder spec = PartitionSpec.builderFor(SCHEMA);
        create(
                FileFormat.PARQUET,
                switch (transform) {
                    case "day" -> spec.day("scheduled_landing");
                    case "month" -> spec.month("scheduled_landing");
                    default -> spec.identity("scheduled_landing");
                });
        long id = 0;
        for (String day : List.of("2024-03-20", "2023-12-29", "2023-11-30")) {
            landing = LocalDateTime.parse(day + "T18:05");
            append(FileFormat.PARQUET, id++, 30);
        }

        assertThat(command("run", "table").json().at("/rows/read").asInt()).isEqualTo(3);
        assertThat(command("run", "table", "--partition-column", column)
                        .json()
                        .at("/rows/read")
                        .asInt())
                .isEqualTo(rowsRead);
    }

    @Test
    void aBucketsNumberIsNotTakenForAYear() throws IOException {
        create(FileFormat.PARQUET, PartitionSpec.builderFor(SCHEMA).bucket("order_id", 2020));
        append(FileFormat.PARQUET, 0, 30);

        command("run", "table", "--partition-column", "order_id")
                .refused(ExitStatus.WRONG_SETTING, "no folder or Iceberg partition");
    }

    @Test
    void withNoHintOfTheCurrentVersionOnlyAMetadataFileIsTaken() throws IOException {
        create(FileFormat.PARQUET);
        append(FileFormat.PARQUET, 0, 30);
        Files.delete(folder.resolve("table/metadata/version-hint.text"));

        command("run", "table").refused(ExitStatus.UNUSABLE_INPUT, "only its catalog knows");
        command("run", "table/metadata/v2.metadata.json").done();
    }

    @Test
    void formatThreeIsRefused() throws IOException {
        create(FileFormat.PARQUET);
        Path metadata = folder.resolve("table/metadata/v1.metadata.json");
        Files.writeString(metadata, Files.readString(metadata).replaceFirst("(format-version\\D+)2", "$13"));
        Files.deleteIfExists(metadata.resolveSibling(".v1.metadata.json.crc"));

        command("run", "table").refused(ExitStatus.UNUSABLE_INPUT, "of format 3", "stage-orders.hql");
    }

    @Test
    void equalityDeletesOfAnEarlierUnpartitionedSpecApplyUpToALimit() throws IOException {
        create(FileFormat.PARQUET, PartitionSpec.builderFor(SCHEMA));
        PartitionSpec first = table.spec();
        table.updateSpec().addField("destination").commit();
        append(FileFormat.PARQUET, 0, 30, 170);
        append(FileFormat.PARQUET, 2, 50, 170);
        EqualityDeleteWriter<Record> byId = new GenericAppenderFactory(
                        table.schema(), first, new int[] {1}, SCHEMA.select("order_id"), null)
                .newEqDeleteWriter(newFile(FileFormat.PARQUET), FileFormat.PARQUET, null);
        try (byId) {
            byId.write(GenericRecord.create(SCHEMA.select("order_id")).copy("order_id", 1L));
            byId.write(GenericRecord.create(SCHEMA.select("order_id")).copy("order_id", 3L));
        }
        table.newRowDelta().addDeletes(byId.toDeleteFile()).commit();

        assertThat(buffers("table")).contains("OWN,40,");

        table.newRowDelta()
                .addDeletes(FileMetadata.deleteFileBuilder(first)
                        .ofEqualityDeletes(1)
                        .withPath(folder + "/many.parquet")
                        .withFileSizeInBytes(1)
                        .withRecordCount(5_000_000)
                        .build())
                .commit();
        command("run", "table").refused(ExitStatus.UNUSABLE_INPUT, "5,000,002 equality deletes", "stage-orders.hql");
    }

    @Test
    void aFormatOneTableMayHaveDroppedItsPartitionField() throws IOException {
        create(PartitionSpec.builderFor(SCHEMA).identity("destination"), Map.of("format-version", "1"));
        append(FileFormat.PARQUET, 0, 30);
        table.updateSpec().removeField("destination").commit();
        append(FileFormat.PARQUET, 1, 50);

        assertThat(buffers("table")).contains("AA1,JFK,LAX,18:05,OWN,40,");
    }

    @Test
    void metadataThatIsKeptElsewhereDoesNotMoveTheTable() throws IOException {
        create(FileFormat.PARQUET);
        append(FileFormat.PARQUET, 0, 30);
        Path elsewhere = Files.createDirectories(folder.resolve("catalog/metadata"));
        Files.writeString(
                elsewhere.resolve("v9.metadata.json"),
                Files.readString(folder.resolve("table/metadata/v2.metadata.json"))
                        .replace(
                                "\"write.format.default\"",
                                "\"write.metadata.path\":\"" + elsewhere + "\",\"write.format.default\""));

        assertThat(buffers("catalog/metadata/v9.metadata.json")).contains("OWN,30,");
    }

    @Test
    void anImportedInt96FileHoldsWhatTheTablesTypesSay() throws IOException {
        create(
                PartitionSpec.builderFor(SCHEMA),
                Map.of(
                        TableProperties.DEFAULT_NAME_MAPPING,
                        NameMappingParser.toJson(MappingUtil.create(new Schema(
                                TypeUtil.assignIncreasingFreshIds(SCHEMA).columns())))));
        MessageType stored = MessageTypeParser.parseMessageType(
                "message hive { required int64 order_id; optional group flt { optional binary no (STRING); } optional"
                        + " binary origin (STRING); optional binary destination (STRING); optional int96"
                        + " scheduled_landing; optional int96 actual_landing; optional int96 pickup_time; }");
        IntFunction<NanoTime> onMarch20 = minutes -> new NanoTime(2_460_390, minutes * 60_000_000_000L);
        File file =
                TypedFiles.parquet(folder.resolve("000000_0").toFile(), stored, options -> options, 1, (row, at) -> {
                    row.append("order_id", 1L)
                            .append("origin", "JFK")
                            .append("destination", "LAX")
                            .append("scheduled_landing", onMarch20.apply(14 * 60))
                            .append("actual_landing", onMarch20.apply(21 * 60))
                            .append("pickup_time", onMarch20.apply(21 * 60 + 30))
                            .addGroup("flt")
                            .add("no", "AA1");
                });
        table.newAppend()
                .appendFile(DataFiles.builder(table.spec())
                        .withPath(file.toString())
                        .withFormat(FileFormat.PARQUET)
                        .withFileSizeInBytes(file.length())
                        .withRecordCount(1)
                        .build())
                .commit();

        assertThat(buffers("table")).contains("AA1,JFK,LAX,14:00,OWN,30,");
    }

    private String buffers(String orders) {
        command("run", orders).done();
        return Product.command("export", "--output", folder.resolve("out")).out();
    }

    private Product.Result command(String name, String orders, String... more) {

        return Product.command(
                name,
                List.of(more),
                "--orders",
                folder.resolve(orders),
                "--output",
                folder.resolve("out"),
                "--as-of",
                Product.AS_OF,
                "--min-orders=1",
                "--column=flight_number=" + flight + ".no",
                name.equals("run") ? List.of("--json") : List.of());
    }

    private void create(FileFormat format) {
        create(format, PartitionSpec.builderFor(SCHEMA).identity("destination"));
    }

    private void create(FileFormat format, PartitionSpec.Builder spec) {
        create(spec, Map.of("write.format.default", format.name()));
    }

    private void create(PartitionSpec.Builder spec, Map<String, String> properties) {
        table = new HadoopTables(Product.configuration())
                .create(
                        SCHEMA,
                        spec.build(),
                        properties,
                        folder.resolve("table").toString());
    }

    private DataFile append(FileFormat format, long firstId, int... minutes) throws IOException {
        OffsetDateTime landed = landing.atOffset(ZoneOffset.ofHours(-7));
        Record order = GenericRecord.create(table.schema());
        order.setField(
                "flt",
                GenericRecord.create(table.schema().findType("flt").asStructType())
                        .copy("no", "AA1"));
        order.setField("origin", "JFK");
        order.setField("destination", "LAX");
        order.setField("scheduled_landing", landing);
        order.setField("actual_landing", landed);
        PartitionKey partition = new PartitionKey(table.spec(), table.schema());
        partition.partition(new InternalRecordWrapper(table.schema().asStruct()).wrap(order.copy("order_id", firstId)));
        DataWriter<Record> writer = new GenericAppenderFactory(table.schema(), table.spec())
                .newDataWriter(newFile(format), format, partition);
        try (writer) {
            for (int i = 0; i < minutes.length; i++) {
                writer.write(order.copy("order_id", firstId + i, "pickup_time", landed.plusMinutes(minutes[i])));
            }
        }
        table.newAppend().appendFile(writer.toDataFile()).commit();
        return writer.toDataFile();
    }

    private EncryptedOutputFile newFile(FileFormat format) {
        return OutputFileFactory.builderFor(table, 1, 1).format(format).build().newOutputFile();
    }
}
