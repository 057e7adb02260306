package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.lang.ref.SoftReference;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileMetadata;
import org.apache.iceberg.MetadataColumns;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.SchemaParser;
import org.apache.iceberg.SingleValueParser;
import org.apache.iceberg.StructLike;
import org.apache.iceberg.avro.Avro;
import org.apache.iceberg.data.BaseDeleteLoader;
import org.apache.iceberg.data.DeleteFilter;
import org.apache.iceberg.data.DeleteLoader;
import org.apache.iceberg.data.IdentityPartitionConverters;
import org.apache.iceberg.data.InternalRecordWrapper;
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
import org.apache.iceberg.util.StructLikeSet;
import org.apache.iceberg.util.UUIDUtil;
import pickupbuffer.avro.IcebergConstant;
import pickupbuffer.avro.IcebergDeletes;
import pickupbuffer.avro.IcebergTask;
import pickupbuffer.input.table.Cell;

/** The live rows of one data file of an Iceberg table. Iceberg's library finds the columns and applies the deletes. */
final class IcebergRows extends RowReader {
    private final IcebergTask planned = input.planned.getIceberg();
    private final Schema table = SchemaParser.fromJson(planned.getTableSchema());
    private final List<TypedField<NestedField>> fields;
    private final CloseableIterator<Record> records;

    IcebergRows(InputFile input) {
        super(input);
        format = "Iceberg";
        Map<String, NestedField> columns = TypedField.byName(table.columns(), NestedField::name);
        fields = TypedField.bind(this, columns, IcebergRows::fieldsOf);

        Set<Integer> ids = new HashSet<>();
        for (TypedField<NestedField> field : fields) {
            if (!field.leaf.type().isPrimitiveType()) {
                throw wrongType(field.name, "list or group");
            }
            ids.add(field.leaf.fieldId());
        }

        Schema wanted = TypeUtil.join(TypeUtil.select(table, ids), new Schema(MetadataColumns.ROW_POSITION));
        IcebergDeleteFilter deletes = new IcebergDeleteFilter(planned, table, wanted, input.conf);
        CloseableIterable<Record> live = input.closeLater(
                deletes.filter(open(deletes.getInputFile(input.planned.getPath()), deletes.requiredSchema())));
        records = input.closeLater(live.iterator());
    }

    @Override
    boolean advance() {
        if (!records.hasNext()) {
            return false;
        }
        Record record = records.next();
        rowNumber = (Long) record.getField(MetadataColumns.ROW_POSITION.name());
        for (TypedField<NestedField> field : fields) {
            Object value = record;
            for (NestedField step : field.path) {
                value = value == null ? null : ((Record) value).getField(step.name());
            }
            set(field.cell, value, field.leaf);
        }
        row().joinParts();

        return true;
    }

    private CloseableIterable<Record> open(org.apache.iceberg.io.InputFile file, Schema schema) {
        Map<Integer, Object> constants = new HashMap<>();
        for (IcebergConstant constant : planned.getConstants()) {
            org.apache.iceberg.types.Type type = table.findType(constant.getId());
            Object value = SingleValueParser.fromJson(type, constant.getJson());
            constants.put(constant.getId(), IdentityPartitionConverters.convertConstant(type, value));
        }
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
        return field.type().isStructType()
                ? TypedField.byName(field.type().asStructType().fields(), NestedField::name)
                : Collections.emptyMap();
    }

    private static void set(Cell cell, Object value, NestedField column) {
        if (value != null && column.type() instanceof Types.TimestampType) {
            // A file that was imported may store the other kind of timestamp. The table's type decides.
            OffsetDateTime time = value instanceof LocalDateTime
                    ? ((LocalDateTime) value).atOffset(ZoneOffset.UTC)
                    : (OffsetDateTime) value;
            boolean isInstant = ((Types.TimestampType) column.type()).shouldAdjustToUTC();
            Cell.Kind kind = isInstant ? Cell.Kind.INSTANT : Cell.Kind.CLOCK_READING;
            cell.setTime(kind, time.toEpochSecond(), time.getNano() / 1000);
        } else if (value instanceof ByteBuffer) {
            StoredValues.set(cell, UTF_8.decode(((ByteBuffer) value).duplicate()));
        } else {
            StoredValues.set(cell, value instanceof UUID ? UUIDUtil.convert((UUID) value) : value);
        }
    }

    /** Leaves out the rows of one data file that the table's delete files name. */
    private static final class IcebergDeleteFilter extends DeleteFilter<Record> {
        /** Many data files share their equality deletes, so the last set that was loaded is kept. */
        private static List<Object> lastKey;

        private static SoftReference<StructLikeSet> lastSet = new SoftReference<>(null);

        private final Configuration conf;
        private final InternalRecordWrapper wrapper;

        IcebergDeleteFilter(IcebergTask task, Schema table, Schema wanted, Configuration conf) {
            super(
                    task.getWrittenPath(),
                    task.getDeletes().stream()
                            .map(IcebergDeleteFilter::describe)
                            .collect(toList()),
                    table,
                    wanted);
            this.conf = conf;
            wrapper = new InternalRecordWrapper(requiredSchema().asStruct());
        }

        @Override
        protected StructLike asStructLike(Record record) {
            return wrapper.wrap(record);
        }

        @Override
        protected org.apache.iceberg.io.InputFile getInputFile(String location) {
            return org.apache.iceberg.hadoop.HadoopInputFile.fromPath(new Path(URI.create(location)), conf);
        }

        @Override
        protected DeleteLoader newDeleteLoader() {
            return new BaseDeleteLoader(this::loadInputFile) {
                @Override
                public StructLikeSet loadEqualityDeletes(Iterable<DeleteFile> files, Schema columns) {
                    List<Object> key = new ArrayList<>(columns.columns());
                    files.forEach(file -> key.add(file.path().toString()));
                    return lastOrLoad(key, () -> super.loadEqualityDeletes(files, columns));
                }
            };
        }

        private static synchronized StructLikeSet lastOrLoad(List<Object> key, Supplier<StructLikeSet> loader) {
            StructLikeSet set = key.equals(lastKey) ? lastSet.get() : null;
            if (set == null) {
                lastSet.clear();
                set = loader.get();
                lastKey = key;
                lastSet = new SoftReference<>(set);
            }
            return set;
        }

        private static DeleteFile describe(IcebergDeletes planned) {
            FileMetadata.Builder file = FileMetadata.deleteFileBuilder(PartitionSpec.unpartitioned())
                    .withPath(planned.getPath())
                    .withFormat(planned.getFormat())
                    .withFileSizeInBytes(planned.getLength())
                    .withRecordCount(planned.getRows());
            int[] ids = planned.getEqualityIds().stream()
                    .mapToInt(Integer::intValue)
                    .toArray();
            return (ids.length == 0 ? file.ofPositionDeletes() : file.ofEqualityDeletes(ids)).build();
        }
    }
}
