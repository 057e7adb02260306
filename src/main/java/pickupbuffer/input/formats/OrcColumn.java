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
import pickupbuffer.input.table.Cell;

/** Copies one ORC column's values from its batch into a cell, as its type means them. */
final class OrcColumn {
    private final ColumnVector values;
    private final Cell cell;
    private final Category type;
    private final OrcTimestamps timestamps;

    /** Spark stores a timestamp without a zone as a number. Null for other columns. */
    private final StoredTime sparkReading;

    OrcColumn(TypedField<TypeDescription> field, ColumnVector values, OrcTimestamps timestamps) {
        this.values = values;
        this.timestamps = timestamps;
        cell = field.cell;
        type = field.leaf.getCategory();
        boolean isReading = "timestamp_ntz".equals(field.leaf.getAttributeValue("spark.sql.catalyst.type"));
        sparkReading = isReading ? StoredTime.clockReading(StoredTime.MICROS) : null;
    }

    void read(int row) {
        int at = values.isRepeating ? 0 : row;
        // ORC marks a field as null wherever its record is.
        if (!values.noNulls && values.isNull[at]) {
            cell.clear();
        } else if (values instanceof BytesColumnVector) {
            BytesColumnVector text = (BytesColumnVector) values;
            cell.setUtf8(text.vector[at], text.start[at], text.length[at]);
        } else if (values instanceof TimestampColumnVector) {
            TimestampColumnVector times = (TimestampColumnVector) values;
            setTimestamp(Math.floorDiv(times.time[at], StoredTime.MILLIS), times.nanos[at] / 1000);
        } else if (sparkReading != null) {
            sparkReading.set(cell, ((LongColumnVector) values).vector[at]);
        } else {
            StoredValues.set(cell, valueAt(at));
        }
    }

    private void setTimestamp(long seconds, int micros) {
        if (type == Category.TIMESTAMP) {
            timestamps.set(cell, seconds, micros);
        } else {
            cell.setTime(Cell.Kind.INSTANT, seconds, micros);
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
