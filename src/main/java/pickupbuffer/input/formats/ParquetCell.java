package pickupbuffer.input.formats;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ObjIntConsumer;
import org.apache.commons.lang3.Strings;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import pickupbuffer.input.table.Cell;
import pickupbuffer.rules.Times;

/** Copies a Parquet column's values into a cell, as its type means them. */
final class ParquetCell {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;

    private final Cell cell;
    /** Text and timestamps, which are nearly all that is read, are copied without a virtual call. */
    private StoredTime timestamp;

    private ObjIntConsumer<ParquetValues> other;

    ParquetCell(PrimitiveType type, FileMetaData about, Cell cell) {
        this.cell = cell;
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        if (meaning instanceof TimestampLogicalTypeAnnotation) {
            TimestampLogicalTypeAnnotation time = (TimestampLogicalTypeAnnotation) meaning;
            long perSecond = StoredTime.perSecond(time.getUnit().name());
            timestamp =
                    time.isAdjustedToUTC() ? StoredTime.instant(perSecond, null) : StoredTime.clockReading(perSecond);
        } else if (meaning instanceof TimeLogicalTypeAnnotation) {
            long perSecond = StoredTime.perSecond(
                    ((TimeLogicalTypeAnnotation) meaning).getUnit().name());
            other = (values, at) -> StoredTime.setTimeOfDay(cell, values.numbers[at], perSecond);
        } else if (meaning instanceof DateLogicalTypeAnnotation) {
            other = (values, at) -> StoredTime.setDate(cell, values.numbers[at]);
        } else if (meaning instanceof DecimalLogicalTypeAnnotation) {
            int scale = ((DecimalLogicalTypeAnnotation) meaning).getScale();
            other = (values, at) -> cell.setDecimal(
                    values.numbers.length > 0
                            ? BigInteger.valueOf(values.numbers[at])
                            : new BigInteger(values.copyOf(at)),
                    scale);
        } else if (meaning instanceof IntLogicalTypeAnnotation && !((IntLogicalTypeAnnotation) meaning).isSigned()) {
            long mask = type.getPrimitiveTypeName() == PrimitiveTypeName.INT32 ? 0xFFFF_FFFFL : -1;
            other = (values, at) -> cell.setText(Long.toUnsignedString(values.numbers[at] & mask));
        } else {
            other = plainCopier(type.getPrimitiveTypeName(), about);
        }
    }

    void clear() {
        cell.clear();
    }

    void set(ParquetValues values, int at) {
        if (timestamp != null) {
            timestamp.set(cell, values.numbers[at]);
        } else if (other == null) {
            cell.setUtf8(values.bytes, values.starts[at], values.lengths[at]);
        } else {
            other.accept(values, at);
        }
    }

    /** Null for text. */
    private ObjIntConsumer<ParquetValues> plainCopier(PrimitiveTypeName stored, FileMetaData about) {
        switch (stored) {
            case INT96:
                return int96(about);
            case INT32:
            case INT64:
                return (values, at) -> cell.setNumber(values.numbers[at]);
            case FLOAT:
                return (values, at) -> cell.setNumber(Float.intBitsToFloat((int) values.numbers[at]));
            case DOUBLE:
                return (values, at) -> cell.setNumber(Double.longBitsToDouble(values.numbers[at]));
            case BOOLEAN:
                return (values, at) -> cell.setText(Boolean.toString(values.numbers[at] != 0));
            case FIXED_LEN_BYTE_ARRAY:
                return (values, at) -> cell.setOpaque(values.copyOf(at));
            default:
                return null;
        }
    }

    /** Nanoseconds of the day, then a Julian day. Impala stores clock readings in it, and the others instants. */
    private ObjIntConsumer<ParquetValues> int96(FileMetaData about) {
        StoredTime time = Strings.CS.startsWith(about.getCreatedBy(), "impala")
                ? StoredTime.clockReading(StoredTime.NANOS)
                : StoredTime.instant(
                        StoredTime.NANOS, about.getKeyValueMetaData().get(StoredTime.HIVE_ZONE_KEY));
        return (values, at) -> {
            ByteBuffer bytes = ByteBuffer.wrap(values.bytes).order(ByteOrder.LITTLE_ENDIAN);
            long nanos = bytes.getLong(values.starts[at]);
            long midnight = (bytes.getInt(values.starts[at] + Long.BYTES) - JULIAN_DAY_OF_1970) * Times.SECONDS_PER_DAY;
            time.set(cell, midnight + Math.floorDiv(nanos, StoredTime.NANOS), Math.floorMod(nanos, StoredTime.NANOS));
        };
    }
}
