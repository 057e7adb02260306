package pickupbuffer.input.formats;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.Schema.Field;
import org.apache.avro.io.Decoder;
import org.apache.commons.io.function.IOFunction;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.input.batch.ColumnWriter;

/** Decodes one Avro field into its column of the batch, as its type means it, or skips it. */
final class AvroColumn {
    /** Kafka Connect names a type under this key. Debezium's timestamps are a database's readings, with no zone. */
    private static final String CONNECT_NAME = "connect.name";

    private static final Pattern DEBEZIUM_TIME =
            Pattern.compile("io\\.debezium\\.time\\.(Micro|Nano)?(Timestamp|Time)");

    /**
     * How to read one of the types that the field may have. Text and timestamps are read without a virtual call, which
     * took a tenth of the map's time.
     */
    private static final class Branch {
        final Schema type;
        boolean isText;
        StoredTime time;
        IOFunction<Decoder, Object> other;

        /** Null unless this is a record with a field that the run reads. */
        AvroColumn[] fields;

        Branch(Schema type) {
            this.type = type;
        }
    }

    private final AvroRows file;
    private final List<Field> path;

    /** Null if the run does not read this field itself. */
    private final ColumnWriter column;

    /** The columns of the fields inside this one, which are empty when it is. */
    private final ColumnWriter[] innerColumns;

    private final boolean isUnion;
    private final Branch[] branches;
    private byte[] bytes = new byte[64];

    private AvroColumn(AvroRows file, List<Field> above, Field field) {
        this.file = file;
        path = new ArrayList<>(above);
        path.add(field);
        column = file.columnAt(path);
        innerColumns = file.columnsInside(path);
        isUnion = field.schema().isUnion();
        branches = typesOf(field.schema()).map(this::branch).toArray(Branch[]::new);
        if (column != null
                && Stream.of(branches).allMatch(each -> each.time != null || each.type.getType() == Schema.Type.NULL)) {
            column.holdOnlyTimes();
        }
    }

    /** One column for each field of the record, which lies at the given path. */
    static AvroColumn[] of(AvroRows file, Schema record, List<Field> path) {
        return record.getFields().stream()
                .map(field -> new AvroColumn(file, path, field))
                .toArray(AvroColumn[]::new);
    }

    /** The branches of a union, or else the type itself. */
    static Stream<Schema> typesOf(Schema type) {
        return type.isUnion() ? type.getTypes().stream() : Stream.of(type);
    }

    void read(Decoder in, int row) throws IOException {
        Branch branch = branches[isUnion ? in.readIndex() : 0];
        if (branch.isText) {
            int length = readBytes(in.readLong(), in);
            column.setUtf8(row, bytes, 0, length);
        } else if (branch.time != null) {
            branch.time.set(column, row, in.readLong());
        } else if (column != null) {
            StoredValues.set(column, row, branch.other.apply(in));
        } else {
            readInside(branch, in, row);
        }
    }

    private Branch branch(Schema type) {
        Branch branch = new Branch(type);
        String logicalType = Objects.toString(type.getProp(LogicalType.LOGICAL_TYPE_PROP), "");
        Schema.Type stored = type.getType();
        if (column == null) {
            if (stored == Schema.Type.RECORD && innerColumns.length > 0) {
                branch.fields = of(file, type, path);
            }
        } else if (stored == Schema.Type.STRING || (stored == Schema.Type.BYTES && logicalType.isEmpty())) {
            branch.isText = true;
        } else if (stored == Schema.Type.LONG || stored == Schema.Type.INT) {
            chooseIntegerReader(branch, logicalType);
        } else {
            branch.other = plainReader(type);
        }
        return branch;
    }

    /** An integer may stand for a timestamp, a time of day or a date, in Avro's terms or in Debezium's. */
    private void chooseIntegerReader(Branch branch, String logicalType) {
        String connectName = Objects.toString(branch.type.getProp(CONNECT_NAME), "");
        boolean debezium = DEBEZIUM_TIME.matcher(connectName).matches();
        long perSecond = StoredTime.perSecond(debezium ? connectName : logicalType);
        if (logicalType.startsWith("local-timestamp-") || (debezium && connectName.endsWith("Timestamp"))) {
            branch.time = StoredTime.clockReading(perSecond);
        } else if (logicalType.startsWith("timestamp-")) {
            branch.time = StoredTime.instant(perSecond, file.hiveZone);
        } else if (debezium || logicalType.startsWith("time-")) {
            branch.other = in -> StoredTime.timeOfDay(in.readLong(), perSecond);
        } else if (logicalType.equals("date") || connectName.equals("io.debezium.time.Date")) {
            branch.other = in -> LocalDate.ofEpochDay(in.readInt());
        } else {
            branch.other = Decoder::readLong;
        }
    }

    private void readInside(Branch branch, Decoder in, int row) throws IOException {
        for (ColumnWriter each : innerColumns) {
            each.setEmpty(row);
        }
        if (branch.fields == null) {
            file.skipper.skip(branch.type, in, path.size());
            return;
        }
        for (AvroColumn field : branch.fields) {
            field.read(in, row);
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

            case FLOAT:
                return Decoder::readFloat;
            case DOUBLE:
                return Decoder::readDouble;
            case BYTES:
            case FIXED:
                return in -> readDecimalOrOpaque(type, in);
            default:
                String name = path.stream().map(Field::name).collect(joining("."));
                throw file.wrongType(name, type.getType().getName());
        }
    }

    private Object readDecimalOrOpaque(Schema type, Decoder in) throws IOException {
        long statedLength = type.getType() == Schema.Type.FIXED ? type.getFixedSize() : in.readLong();
        int length = readBytes(statedLength, in);
        byte[] value = Arrays.copyOf(bytes, length);
        if (type.getLogicalType() instanceof LogicalTypes.Decimal) {
            int scale = ((LogicalTypes.Decimal) type.getLogicalType()).getScale();
            return new BigDecimal(new BigInteger(value), scale);
        }
        return value;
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
