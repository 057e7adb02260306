package pickupbuffer.input.files;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.Decoder;
import org.apache.avro.util.Utf8;
import pickupbuffer.input.table.Cell;

/** Decodes one Avro field into a cell, as its type means it, or skips it. */
final class AvroColumn {
    private interface ValueReader {
        void read(Decoder in) throws IOException;
    }

    /** One of the field's types. Text and timestamps are read without a virtual call, which took a tenth of the map. */
    private static final class Branch {
        boolean isText;
        StoredTime time;
        ValueReader other;
    }

    private final Cell cell;
    private final boolean isUnion;
    private final Branch[] branches;
    private final Utf8 utf8 = new Utf8();

    /** With no cell, the field is skipped. */
    AvroColumn(Schema type, Cell cell, String hiveZone, Function<String, RuntimeException> wrongType) {
        this.cell = cell;
        isUnion = type.isUnion();
        branches = (isUnion ? type.getTypes().stream() : Stream.of(type))
                .map(each -> branch(each, hiveZone, wrongType))
                .toArray(Branch[]::new);
    }

    void read(Decoder in) throws IOException {
        Branch branch = branches[isUnion ? in.readIndex() : 0];
        if (branch.isText) {
            in.readString(utf8);
            cell.setUtf8(utf8.getBytes(), 0, utf8.getByteLength());
        } else if (branch.time != null) {
            branch.time.set(cell, in.readLong());
        } else {
            branch.other.read(in);
        }
    }

    private Branch branch(Schema type, String hiveZone, Function<String, RuntimeException> wrongType) {
        Branch branch = new Branch();
        String meaning = Objects.toString(type.getProp(LogicalType.LOGICAL_TYPE_PROP), "");
        if (cell == null) {
            branch.other = in -> GenericDatumReader.skip(type, in);
        } else if (type.getType() == Schema.Type.STRING || (type.getType() == Schema.Type.BYTES && meaning.isEmpty())) {
            branch.isText = true;
        } else if (type.getType() == Schema.Type.LONG && meaning.contains("timestamp-")) {
            long perSecond = meaning.endsWith("millis")
                    ? StoredTime.MILLIS
                    : meaning.endsWith("micros") ? StoredTime.MICROS : StoredTime.NANOS;
            branch.time = meaning.startsWith("local-")
                    ? StoredTime.clockReading(perSecond)
                    : StoredTime.instant(perSecond, hiveZone);
        } else if (meaning.equals("date")) {
            branch.other = in -> StoredTime.setDate(cell, in.readInt());
        } else {
            branch.other = plainReader(type, wrongType);
        }
        return branch;
    }

    private ValueReader plainReader(Schema type, Function<String, RuntimeException> wrongType) {
        switch (type.getType()) {
            case NULL:
                return in -> cell.clear();
            case ENUM:
                return in -> cell.setText(type.getEnumSymbols().get(in.readEnum()));
            case BOOLEAN:
                return in -> cell.setText(Boolean.toString(in.readBoolean()));
            case INT:
            case LONG:
                return in -> cell.setText(Long.toString(in.readLong()));
            case FLOAT:
                return in -> cell.setNumber(in.readFloat());
            case DOUBLE:
                return in -> cell.setNumber(in.readDouble());
            case BYTES:
            case FIXED:
                return in -> readBytes(type, in);
            default:
                throw wrongType.apply(type.getType().getName());
        }
    }

    private void readBytes(Schema type, Decoder in) throws IOException {
        byte[] value = new byte[type.getType() == Schema.Type.FIXED ? type.getFixedSize() : in.readInt()];
        in.readFixed(value);
        if (type.getLogicalType() instanceof LogicalTypes.Decimal) {
            cell.setNumber(
                    new BigDecimal(new BigInteger(value), ((LogicalTypes.Decimal) type.getLogicalType()).getScale()));
        } else {
            cell.setOpaque(value);
        }
    }
}
