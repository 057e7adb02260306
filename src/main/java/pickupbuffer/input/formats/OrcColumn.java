package pickupbuffer.input.formats;

import java.util.function.IntConsumer;
import org.apache.orc.TypeDescription;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.DecimalColumnVector;
import org.apache.orc.storage.ql.exec.vector.DoubleColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import pickupbuffer.input.table.Cell;

/** Copies one ORC column's values from its batch into a cell, as its type means them. */
final class OrcColumn {
    private final OrcRows file;
    private final ColumnVector values;
    private final Cell cell;
    /** Text and timestamps, which are nearly all that is read, are copied without a virtual call. */
    private final IntConsumer other;

    OrcColumn(OrcRows file, Fields.Field<TypeDescription> field, ColumnVector values, Cell cell) {
        this.file = file;
        this.values = values;
        this.cell = cell;
        other = copier(field.name, field.leaf());
    }

    void read(int row) {
        int at = values.isRepeating ? 0 : row;
        // ORC marks a field as null wherever its record is.
        if (!values.noNulls && values.isNull[at]) {
            cell.clear();
        } else if (other != null) {
            other.accept(at);
        } else if (values instanceof BytesColumnVector) {
            BytesColumnVector text = (BytesColumnVector) values;
            cell.setUtf8(text.vector[at], text.start[at], text.length[at]);
        } else {
            TimestampColumnVector times = (TimestampColumnVector) values;
            file.setTimestamp(cell, Math.floorDiv(times.time[at], StoredTime.MILLIS), times.nanos[at] / 1000);
        }
    }

    /** Null for text and timestamps. */
    private IntConsumer copier(String name, TypeDescription type) {
        switch (type.getCategory()) {
            case STRING:
            case VARCHAR:
            case CHAR:
            case BINARY:
            case TIMESTAMP:
                return null;
            case BOOLEAN:
                return row -> cell.setText(Boolean.toString(((LongColumnVector) values).vector[row] != 0));
            case BYTE:
            case SHORT:
            case INT:
            case LONG:
                if ("timestamp_ntz".equals(type.getAttributeValue("spark.sql.catalyst.type"))) {
                    StoredTime micros = StoredTime.clockReading(StoredTime.MICROS);
                    return row -> micros.set(cell, ((LongColumnVector) values).vector[row]);
                }
                return row -> cell.setNumber(((LongColumnVector) values).vector[row]);
            case FLOAT:
                return row -> cell.setNumber((float) ((DoubleColumnVector) values).vector[row]);
            case DOUBLE:
                return row -> cell.setNumber(((DoubleColumnVector) values).vector[row]);
            case DECIMAL:
                return row -> cell.setText(((DecimalColumnVector) values).vector[row].toString());
            case DATE:
                return row -> StoredTime.setDate(cell, ((LongColumnVector) values).vector[row]);
            case TIMESTAMP_INSTANT:
                TimestampColumnVector instants = (TimestampColumnVector) values;
                return row -> cell.setTime(
                        Cell.Kind.INSTANT,
                        Math.floorDiv(instants.time[row], StoredTime.MILLIS),
                        instants.nanos[row] / 1000);
            default:
                throw file.wrongType(name, type);
        }
    }
}
