package pickupbuffer.input.formats;

import java.time.LocalDate;
import org.apache.orc.TypeDescription;
import org.apache.orc.TypeDescription.Category;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.DecimalColumnVector;
import org.apache.orc.storage.ql.exec.vector.DoubleColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.table.TimeKind;

/** Copies one ORC column's values from ORC's batch into ours, as its type means them. */
final class OrcColumn {
    private final ColumnVector values;
    private final ColumnWriter column;
    private final Category type;
    private final OrcTimestamps timestamps;

    /** Spark stores a timestamp without a zone as a number. Null for other columns. */
    private final StoredTime sparkReading;

    OrcColumn(TypedField<TypeDescription> field, ColumnVector values, OrcTimestamps timestamps) {
        this.values = values;
        this.timestamps = timestamps;
        column = field.column;
        type = field.leaf.getCategory();
        boolean isReading = "timestamp_ntz".equals(field.leaf.getAttributeValue("spark.sql.catalyst.type"));
        sparkReading = isReading ? StoredTime.clockReading(StoredTime.MICROS) : null;
        if (values instanceof TimestampColumnVector || (isReading && values instanceof LongColumnVector)) {
            column.holdOnlyTimes();
        }
    }

    /** Copies the value at this index of ORC's batch. */
    void copy(int index, int row) {
        int at = values.isRepeating ? 0 : index;
        // ORC marks a field as null wherever its record is.
        if (!values.noNulls && values.isNull[at]) {
            column.setEmpty(row);
        } else if (values instanceof BytesColumnVector) {
            BytesColumnVector text = (BytesColumnVector) values;
            column.setUtf8(row, text.vector[at], text.start[at], text.length[at]);
        } else if (values instanceof TimestampColumnVector) {
            TimestampColumnVector times = (TimestampColumnVector) values;
            setTimestamp(row, Math.floorDiv(times.time[at], StoredTime.MILLIS), times.nanos[at] / 1000);
        } else if (sparkReading != null) {
            sparkReading.set(column, row, ((LongColumnVector) values).vector[at]);
        } else {
            StoredValues.set(column, row, valueAt(at));
        }
    }

    private void setTimestamp(int row, long seconds, int micros) {
        if (type == Category.TIMESTAMP) {
            timestamps.set(column, row, seconds, micros);
        } else {
            column.setTime(row, TimeKind.INSTANT, seconds, micros);
        }
    }

    private Object valueAt(int at) {
        switch (type) {
            case DECIMAL:
                return ((DecimalColumnVector) values).vector[at];
            case FLOAT:
                return (float) ((DoubleColumnVector) values).vector[at];
            case DOUBLE:
                return ((DoubleColumnVector) values).vector[at];
            case BOOLEAN:
                return ((LongColumnVector) values).vector[at] != 0;
            case DATE:
                return LocalDate.ofEpochDay(((LongColumnVector) values).vector[at]);
            default:
                return ((LongColumnVector) values).vector[at];
        }
    }
}
