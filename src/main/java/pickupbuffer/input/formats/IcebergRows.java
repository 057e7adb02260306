package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.MetadataColumns;
import org.apache.iceberg.Schema;
import org.apache.iceberg.avro.Avro;
import org.apache.iceberg.data.IdentityPartitionConverters;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.avro.DataReader;
import org.apache.iceberg.data.orc.GenericOrcReader;
import org.apache.iceberg.data.parquet.GenericParquetReaders;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.io.CloseableIterator;
import org.apache.iceberg.mapping.NameMapping;
import org.apache.iceberg.mapping.NameMappingParser;
import org.apache.iceberg.orc.ORC;
import org.apache.iceberg.parquet.Parquet;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.util.ByteBuffers;
import org.apache.iceberg.util.PartitionUtil;
import org.apache.iceberg.util.SerializationUtil;
import org.apache.iceberg.util.UUIDUtil;
import pickupbuffer.avro.IcebergTask;
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.table.TimeKind;

/** The live rows of one data file of an Iceberg table. Iceberg's library finds the columns and applies the deletes. */
final class IcebergRows extends BatchReader {
    private final IcebergTask planned = input.planned.getIceberg();
    private final FileScanTask task =
            SerializationUtil.deserializeFromBytes(ByteBuffers.toByteArray(planned.getTask()));
    private final List<TypedField<NestedField>> fields;
    private final CloseableIterator<Record> records;

    IcebergRows(InputFile input) {
        super(input);
        format = "Iceberg";
        Schema table = task.schema();
        Map<String, NestedField> columns = TypedField.byName(table.columns(), NestedField::name);
        fields = TypedField.bind(this, columns, IcebergRows::fieldsOf);

        Set<Integer> ids = new HashSet<>();
        for (TypedField<NestedField> field : fields) {
            if (!field.leaf.type().isPrimitiveType()) {
                throw wrongType(field.name, "list or group");
            }
            if (field.leaf.type() instanceof Types.TimestampType) {
                field.column.holdOnlyTimes();
            }
            ids.add(field.leaf.fieldId());
        }

        Schema projection = TypeUtil.join(TypeUtil.select(table, ids), new Schema(MetadataColumns.ROW_POSITION));
        IcebergFiles files = new IcebergFiles(planned.getWrittenAt(), planned.getFoundAt(), input.conf);
        IcebergDeleteFilter deletes = new IcebergDeleteFilter(files, task, projection);
        CloseableIterable<Record> all = open(files.newInputFile(task.file()), deletes.requiredSchema());
        records = input.closeLater(input.closeLater(deletes.filter(all)).iterator());
    }

    @Override
    void fill() {
        while (writer.rowsLeft() > 0 && records.hasNext()) {
            copy(records.next());
        }
    }

    private void copy(Record record) {
        for (TypedField<NestedField> field : fields) {
            Object value = record;
            for (NestedField step : field.path) {
                value = value == null ? null : ((Record) value).getField(step.name());
            }
            set(field.column, writer.row(), value, field.leaf);
        }
        writer.endRow((Long) record.getField(MetadataColumns.ROW_POSITION.name()) + 1);
    }

    private CloseableIterable<Record> open(org.apache.iceberg.io.InputFile file, Schema schema) {
        Map<Integer, ?> constants = PartitionUtil.constantsMap(task, IdentityPartitionConverters::convertConstant);
        NameMapping mapping =
                planned.getNameMapping() == null ? null : NameMappingParser.fromJson(planned.getNameMapping());
        long length = input.end - input.start;
        switch (input.format) {
            case PARQUET:
                return Parquet.read(file)
                        .project(schema)
                        .withNameMapping(mapping)
                        .split(input.start, length)
                        .createReaderFunc(stored -> GenericParquetReaders.buildReader(schema, stored, constants))
                        .build();
            case ORC:
                Set<Integer> notStored = new HashSet<>(constants.keySet());
                notStored.addAll(MetadataColumns.metadataFieldIds());
                return ORC.read(file)
                        .project(TypeUtil.selectNot(schema, notStored))
                        .withNameMapping(mapping)
                        .split(input.start, length)
                        .createReaderFunc(stored -> GenericOrcReader.buildReader(schema, stored, constants))
                        .build();
            default:
                return Avro.read(file)
                        .project(schema)
                        .withNameMapping(mapping)
                        .split(input.start, length)
                        .createReaderFunc(stored -> DataReader.create(schema, stored, constants))
                        .build();
        }
    }

    private static Map<String, NestedField> fieldsOf(NestedField field) {
        Types.StructType struct = field.type().isStructType() ? field.type().asStructType() : Types.StructType.of();
        return TypedField.byName(struct.fields(), NestedField::name);
    }

    private static void set(ColumnWriter column, int row, Object value, NestedField field) {
        if (value != null && field.type() instanceof Types.TimestampType) {
            // A file that was imported may store the other kind of timestamp. The table's type decides.
            OffsetDateTime time = value instanceof LocalDateTime
                    ? ((LocalDateTime) value).atOffset(ZoneOffset.UTC)
                    : (OffsetDateTime) value;
            boolean isInstant = ((Types.TimestampType) field.type()).shouldAdjustToUTC();
            TimeKind kind = isInstant ? TimeKind.INSTANT : TimeKind.CLOCK_READING;
            column.setTime(row, kind, time.toEpochSecond(), time.getNano() / 1000);
        } else if (value instanceof ByteBuffer) {
            StoredValues.set(column, row, UTF_8.decode(((ByteBuffer) value).duplicate()));
        } else {
            StoredValues.set(column, row, value instanceof UUID ? UUIDUtil.convert((UUID) value) : value);
        }
    }
}
