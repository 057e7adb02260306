package pickupbuffer.input.formats;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.EOFException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.Schema.Field;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;
import org.apache.avro.mapred.FsInput;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.fs.FSDataInputStream;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.PlainJavaSnappy;
import pickupbuffer.common.io.Varints;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Row;

/** Rows of an Avro data file. Fields are decoded straight into cells, and those not needed are skipped. */
final class AvroRows extends RowReader {
    /** Kafka Connect names a type under this key. Debezium's timestamps are a database's readings, with no zone. */
    private static final String CONNECT_NAME = "connect.name";

    private static final Pattern DEBEZIUM_TIME =
            Pattern.compile("io\\.debezium\\.time\\.(Micro|Nano)?(Timestamp|Time)");

    private final AvroSkipper skipper = new AvroSkipper();

    private final Map<List<Field>, Cell> cells = new HashMap<>();
    private final FSDataInputStream stream;
    private final DataFileReader<Row> file;
    private final String hiveZone;
    private final AvroColumn[] fields;
    private final long firstByte;
    private long blockChecked;

    AvroRows(InputFile input) throws IOException {
        super(input);
        PlainJavaSnappy.register();
        stream = input.open(0);
        FsInput stored = input.closeLater(new FsInput(input.path, input.fileSystem));
        file = new DataFileReader<>(stored, new RowDecoder());
        hiveZone = file.getMetaString(StoredTime.HIVE_ZONE_KEY);
        format = hiveZone == null ? "Avro" : "Avro, written by Hive in " + Quoting.printable(hiveZone);
        requireWhole();
        Schema schema = file.getSchema();
        if (schema.getType() != Schema.Type.RECORD) {
            throw new UnusableInputException(
                    file() + " holds Avro values of type " + schema.getType().getName() + ", but must hold records.");
        }
        List<TypedField<Field>> read = TypedField.bind(this, fieldsOf(schema), field -> fieldsOf(field.schema()));
        read.forEach(field -> cells.put(field.path, field.cell));
        if (read.stream().allMatch(field -> field.leaf.schema().getType() == Schema.Type.NULL)) {
            // Such records take no bytes, so a tiny file could claim any number of them.
            throw wrongType(schema.getFields().get(0).name(), "null");
        }
        fields = columnsOf(schema, Collections.emptyList());
        file.sync(input.start);
        firstByte = input.start == 0 ? 0 : file.previousSync();
    }

    @Override
    boolean advance() throws IOException {
        while (!hasNext()) {
            if (file.previousSync() >= input.length) {
                return false;
            }
            if (file.getBlockCount() != 0) {
                throw new EOFException();
            }
            // Avro takes an empty block for the end of the file.
            file.sync(file.previousSync());
        }
        if (file.pastSync(input.end)) {
            return false;
        }
        file.next(row);
        row.joinParts();

        return true;
    }

    @Override
    public String place() {
        return "record " + rowNumber + (firstByte == 0 ? "" : " after byte " + firstByte);
    }

    private AvroColumn[] columnsOf(Schema record, List<Field> above) {
        return record.getFields().stream()
                .map(field -> new AvroColumn(above, field))
                .toArray(AvroColumn[]::new);
    }

    private static Stream<Schema> typesOf(Schema type) {
        return type.isUnion() ? type.getTypes().stream() : Stream.of(type);
    }

    private static Map<String, Field> fieldsOf(Schema type) {
        Stream<Schema> records = typesOf(type).filter(branch -> branch.getType() == Schema.Type.RECORD);
        List<Field> fields = records.findFirst().map(Schema::getFields).orElse(Collections.emptyList());
        return TypedField.byName(fields, Field::name);
    }

    /** Avro makes room for a block before it reads it, so its size is looked at first. */
    private boolean hasNext() throws IOException {
        if (file.previousSync() != blockChecked && file.previousSync() < input.length) {
            blockChecked = file.previousSync();
            byte[] header = new byte[(int) Math.min(2 * Varints.MAX_BYTES, input.length - blockChecked)];
            stream.readFully(blockChecked, header);
            ByteBuffer sizes = ByteBuffer.wrap(header);
            if (Varints.getSigned(sizes) < 0) {
                throw new IOException("a block has fewer than no records");
            }
            PastLimitException.requireBlock(Varints.getSigned(sizes));
        }
        return file.hasNext();
    }

    /** Avro takes a cut-off file for a shorter one. A whole file ends with the marker that ends its header. */
    private void requireWhole() throws IOException {
        byte[] first = new byte[DataFileConstants.SYNC_SIZE];
        byte[] last = new byte[DataFileConstants.SYNC_SIZE];
        stream.readFully(file.previousSync() - first.length, first);
        stream.readFully(input.length - last.length, last);
        if (!Arrays.equals(first, last)) {
            throw new EOFException("it ends in the middle of a block");
        }
    }

    private final class RowDecoder implements DatumReader<Row> {
        @Override
        public void setSchema(Schema schema) {
            // The fields are bound once the file's metadata is known too.
        }

        @Override
        public Row read(Row row, Decoder in) throws IOException {
            skipper.startRecord();
            for (AvroColumn field : fields) {
                field.read(in);
            }
            return row;
        }
    }

    /** One of the field's types. Text and timestamps are read without a virtual call, which took a tenth of the map. */
    private static final class Branch {
        Schema type;
        AvroColumn[] fields;
        boolean isText;
        StoredTime time;
        IOFunction<Decoder, Object> other;
    }

    /** Decodes one Avro field into a cell, as its type means it, or skips it. */
    private final class AvroColumn {

        private final List<Field> path;
        private final Cell cell;
        /** The cells of the fields inside this one, which are empty when it is. */
        private final Cell[] inner;

        private final boolean isUnion;
        private final Branch[] branches;
        private byte[] bytes = new byte[64];

        AvroColumn(List<Field> above, Field field) {
            path = Stream.concat(above.stream(), Stream.of(field)).collect(toList());
            cell = cells.get(path);
            inner = cells.keySet().stream()
                    .filter(other -> other.size() > path.size() && Collections.indexOfSubList(other, path) == 0)
                    .map(cells::get)
                    .toArray(Cell[]::new);
            isUnion = field.schema().isUnion();
            branches = typesOf(field.schema()).map(this::branch).toArray(Branch[]::new);
        }

        void read(Decoder in) throws IOException {
            Branch branch = branches[isUnion ? in.readIndex() : 0];
            if (branch.isText) {
                int length = readBytes(in.readLong(), in);
                cell.setUtf8(bytes, 0, length);
            } else if (branch.time != null) {
                branch.time.set(cell, in.readLong());
            } else if (cell != null) {
                StoredValues.set(cell, branch.other.apply(in));
            } else {
                readInside(branch, in);
            }
        }

        private Branch branch(Schema type) {
            Branch branch = new Branch();
            branch.type = type;
            String meaning = Objects.toString(type.getProp(LogicalType.LOGICAL_TYPE_PROP), "");
            String connect = Objects.toString(type.getProp(CONNECT_NAME), "");
            boolean debezium = DEBEZIUM_TIME.matcher(connect).matches();
            boolean whole = type.getType() == Schema.Type.LONG || type.getType() == Schema.Type.INT;
            long perSecond = StoredTime.perSecond(debezium ? connect : meaning);
            if (cell == null) {
                branch.fields = inner.length > 0 && type.getType() == Schema.Type.RECORD ? columnsOf(type, path) : null;
            } else if (type.getType() == Schema.Type.STRING
                    || (type.getType() == Schema.Type.BYTES && meaning.isEmpty())) {
                branch.isText = true;
            } else if (whole
                    && (meaning.startsWith("local-timestamp-") || (debezium && connect.endsWith("Timestamp")))) {
                branch.time = StoredTime.clockReading(perSecond);
            } else if (whole && meaning.startsWith("timestamp-")) {
                branch.time = StoredTime.instant(perSecond, hiveZone);
            } else if (whole && (debezium || meaning.startsWith("time-"))) {
                branch.other = in -> StoredTime.timeOfDay(in.readLong(), perSecond);
            } else if (whole && (meaning.equals("date") || connect.equals("io.debezium.time.Date"))) {
                branch.other = in -> LocalDate.ofEpochDay(in.readInt());
            } else {
                branch.other = plainReader(type);
            }
            return branch;
        }

        private void readInside(Branch branch, Decoder in) throws IOException {
            for (Cell each : inner) {
                each.clear();
            }
            if (branch.fields == null) {
                skipper.skip(branch.type, in, path.size());
                return;
            }
            for (AvroColumn field : branch.fields) {
                field.read(in);
            }
        }

        private IOFunction<Decoder, Object> plainReader(Schema type) {
            switch (type.getType()) {
                case NULL:
                    return in -> null;
                case ENUM:
                    return in -> type.getEnumSymbols().get(in.readEnum());
                case BOOLEAN:
                    return Decoder::readBoolean;
                case INT:
                case LONG:
                    return Decoder::readLong;
                case FLOAT:
                    return Decoder::readFloat;
                case DOUBLE:
                    return Decoder::readDouble;
                case BYTES:
                case FIXED:
                    return in -> readDecimalOrOpaque(type, in);
                default:
                    String name = path.stream().map(Field::name).collect(joining("."));
                    throw wrongType(name, type.getType().getName());
            }
        }

        private Object readDecimalOrOpaque(Schema type, Decoder in) throws IOException {
            int length = readBytes(type.getType() == Schema.Type.FIXED ? type.getFixedSize() : in.readLong(), in);
            byte[] value = Arrays.copyOf(bytes, length);
            return type.getLogicalType() instanceof LogicalTypes.Decimal
                    ? new BigDecimal(new BigInteger(value), ((LogicalTypes.Decimal) type.getLogicalType()).getScale())
                    : value;
        }

        private int readBytes(long length, Decoder in) throws IOException {
            if (length > bytes.length) {
                PastLimitException.requireCell(length);
                bytes = new byte[(int) length];
            }
            in.readFixed(bytes, 0, Math.toIntExact(length));
            return (int) length;
        }
    }
}
