package pickupbuffer.input.formats;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.io.Decoder;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.input.table.Cell;

/** Decodes one Avro field into a cell, as its type means it, or skips it. */
final class AvroColumn {
    /** Kafka Connect names a type under this key. Debezium's timestamps are a database's readings, with no zone. */
    private static final String CONNECT_NAME = "connect.name";

    private static final Pattern DEBEZIUM_TIME =
            Pattern.compile("io\\.debezium\\.time\\.(Micro|Nano)?(Timestamp|Time)");

    private interface ValueReader {
        void read(Decoder in) throws IOException;
    }

    /** One of the field's types. Text and timestamps are read without a virtual call, which took a tenth of the map. */
    private static final class Branch {
        boolean isText;
        StoredTime time;
        ValueReader other;
    }

    private final AvroRows file;
    private final List<Schema.Field> path;
    private final Cell cell;
    /** The cells of the fields inside this one, which are empty when it is. */
    private final Cell[] inner;

    private final boolean isUnion;
    private final Branch[] branches;
    private byte[] bytes = new byte[64];

    AvroColumn(AvroRows file, List<Schema.Field> path) {
        this.file = file;
        this.path = path;
        cell = file.cellAt(path);
        inner = file.cellsInside(path);
        Schema type = path.get(path.size() - 1).schema();
        isUnion = type.isUnion();
        branches = (isUnion ? type.getTypes().stream() : Stream.of(type))
                .map(this::branch)
                .toArray(Branch[]::new);
    }

    static AvroColumn[] of(AvroRows file, Schema record, List<Schema.Field> above) {
        return record.getFields().stream()
                .map(field -> Stream.concat(above.stream(), Stream.of(field)).collect(toList()))
                .map(path -> new AvroColumn(file, path))
                .toArray(AvroColumn[]::new);
    }

    void read(Decoder in) throws IOException {
        Branch branch = branches[isUnion ? in.readIndex() : 0];
        if (branch.isText) {
            int length = readBytes(in.readLong(), in);
            cell.setUtf8(bytes, 0, length);
        } else if (branch.time != null) {
            branch.time.set(cell, in.readLong());
        } else {
            branch.other.read(in);
        }
    }

    private Branch branch(Schema type) {
        Branch branch = new Branch();
        String meaning = Objects.toString(type.getProp(LogicalType.LOGICAL_TYPE_PROP), "");
        String connect = Objects.toString(type.getProp(CONNECT_NAME), "");
        boolean debezium = DEBEZIUM_TIME.matcher(connect).matches();
        boolean whole = type.getType() == Schema.Type.LONG || type.getType() == Schema.Type.INT;
        long perSecond = StoredTime.perSecond(debezium ? connect : meaning);
        if (cell == null) {
            branch.other = recordOrSkip(type);
        } else if (type.getType() == Schema.Type.STRING || (type.getType() == Schema.Type.BYTES && meaning.isEmpty())) {
            branch.isText = true;
        } else if (whole && (meaning.startsWith("local-timestamp-") || (debezium && connect.endsWith("Timestamp")))) {
            branch.time = StoredTime.clockReading(perSecond);
        } else if (whole && meaning.startsWith("timestamp-")) {
            branch.time = StoredTime.instant(perSecond, file.hiveZone());
        } else if (whole && (debezium || meaning.startsWith("time-"))) {
            branch.other = in -> StoredTime.setTimeOfDay(cell, in.readLong(), perSecond);
        } else if (whole && (meaning.equals("date") || connect.equals("io.debezium.time.Date"))) {
            branch.other = in -> StoredTime.setDate(cell, in.readInt());
        } else {
            branch.other = plainReader(type);
        }
        return branch;
    }

    private ValueReader recordOrSkip(Schema type) {
        if (inner.length == 0) {
            return in -> file.skipper.skip(type, in, path.size());
        }
        AvroColumn[] fields = type.getType() == Schema.Type.RECORD ? of(file, type, path) : null;
        return in -> {
            for (Cell each : inner) {
                each.clear();
            }
            if (fields == null) {
                file.skipper.skip(type, in, path.size());
                return;
            }
            for (AvroColumn field : fields) {
                field.read(in);
            }
        };
    }

    private ValueReader plainReader(Schema type) {
        switch (type.getType()) {
            case NULL:
                return in -> cell.clear();
            case ENUM:
                return in -> cell.setText(type.getEnumSymbols().get(in.readEnum()));
            case BOOLEAN:
                return in -> cell.setText(Boolean.toString(in.readBoolean()));
            case INT:
            case LONG:
                return in -> cell.setNumber(in.readLong());
            case FLOAT:
                return in -> cell.setNumber(in.readFloat());
            case DOUBLE:
                return in -> cell.setNumber(in.readDouble());
            case BYTES:
            case FIXED:
                return in -> readDecimalOrOpaque(type, in);
            default:
                throw file.wrongType(
                        path.stream().map(Schema.Field::name).collect(joining(".")),
                        type.getType().getName());
        }
    }

    private void readDecimalOrOpaque(Schema type, Decoder in) throws IOException {
        int length = readBytes(type.getType() == Schema.Type.FIXED ? type.getFixedSize() : in.readLong(), in);
        byte[] value = Arrays.copyOf(bytes, length);
        if (type.getLogicalType() instanceof LogicalTypes.Decimal) {
            cell.setDecimal(new BigInteger(value), ((LogicalTypes.Decimal) type.getLogicalType()).getScale());
        } else {
            cell.setOpaque(value);
        }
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
