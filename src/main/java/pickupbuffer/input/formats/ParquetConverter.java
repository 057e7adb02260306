package pickupbuffer.input.formats;

import java.math.BigDecimal;
import java.time.LocalDate;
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
import pickupbuffer.input.batch.ColumnWriter;

/** Copies a Parquet column's values into a column of the batch, as its type means them. */
final class ParquetConverter {
    /** In place of the index of a value, for a null. */
    static final int NO_VALUE = -1;

    private interface Conversion {
        Object valueAt(ParquetValues values, int at);
    }

    /** Null unless the column holds timestamps. */
    private StoredTime timestamp;

    /** Null for text and timestamps. They are nearly all that is read, so no object is made of them. */
    private Conversion other;

    ParquetConverter(PrimitiveType type, FileMetaData about) {
        LogicalTypeAnnotation logicalType = type.getLogicalTypeAnnotation();
        if (logicalType instanceof TimestampLogicalTypeAnnotation) {
            TimestampLogicalTypeAnnotation time = (TimestampLogicalTypeAnnotation) logicalType;
            long perSecond = StoredTime.perSecond(time.getUnit().name());
            timestamp =
                    time.isAdjustedToUTC() ? StoredTime.instant(perSecond, null) : StoredTime.clockReading(perSecond);
        } else if (type.getPrimitiveTypeName() == PrimitiveTypeName.INT96) {
            // Impala stores clock readings in it, and the others instants.
            String hiveZone = about.getKeyValueMetaData().get(StoredTime.HIVE_ZONE_KEY);
            timestamp = Strings.CS.startsWith(about.getCreatedBy(), "impala")
                    ? StoredTime.clockReading(StoredTime.MICROS)
                    : StoredTime.instant(StoredTime.MICROS, hiveZone);
        } else if (logicalType instanceof TimeLogicalTypeAnnotation) {
            String unit = ((TimeLogicalTypeAnnotation) logicalType).getUnit().name();
            other = (values, at) -> StoredTime.timeOfDay(values.numbers[at], StoredTime.perSecond(unit));
        } else if (logicalType instanceof DateLogicalTypeAnnotation) {
            other = (values, at) -> LocalDate.ofEpochDay(values.numbers[at]);
        } else if (logicalType instanceof DecimalLogicalTypeAnnotation) {
            int scale = ((DecimalLogicalTypeAnnotation) logicalType).getScale();
            other = (values, at) -> new BigDecimal(values.wholeNumberAt(at), scale);
        } else if (logicalType instanceof IntLogicalTypeAnnotation
                && !((IntLogicalTypeAnnotation) logicalType).isSigned()) {
            long mask = type.getPrimitiveTypeName() == PrimitiveTypeName.INT32 ? 0xFFFF_FFFFL : -1;
            other = (values, at) -> Long.toUnsignedString(values.numbers[at] & mask);
        } else if (type.getPrimitiveTypeName() != PrimitiveTypeName.BINARY) {
            other = ParquetValues::valueAt;
        }
    }

    boolean givesTimes() {
        return timestamp != null;
    }

    /** For each row, the indexes say which of the values is its own. */
    void copy(ParquetValues values, int[] indexes, int rows, ColumnWriter column) {
        for (int row = 0; row < rows; row++) {
            int at = indexes[row];
            if (at == NO_VALUE) {
                column.setEmpty(row);
            } else if (timestamp != null) {
                timestamp.set(column, row, values.numbers[at]);
            } else if (other == null) {
                column.setUtf8(row, values.bytes, values.starts[at], values.lengths[at]);
            } else {
                StoredValues.set(column, row, other.valueAt(values, at));
            }
        }
    }
}
