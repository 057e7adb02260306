package pickupbuffer.input.formats;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import pickupbuffer.common.errors.PastLimitException;

/** A batch or a dictionary of one column's values: numbers as their bits, and all else as spans of one array. */
final class ParquetValues {
    final long[] numbers;
    byte[] bytes;
    final int[] starts;
    final int[] lengths;

    private final PrimitiveTypeName type;
    private final int fixedLength;
    private final DataOutputBuffer decoded = new DataOutputBuffer();

    ParquetValues(PrimitiveType column, int capacity) {
        type = column.getPrimitiveTypeName();
        fixedLength = type == PrimitiveTypeName.INT96 ? 12 : column.getTypeLength();
        boolean spans = type.javaType == Binary.class;
        numbers = new long[spans ? 0 : capacity];
        starts = new int[spans ? capacity : 0];
        lengths = new int[starts.length];
    }

    /** Nearly all values are stored plain. They are left in the page, which must then stay as it is. */
    @SuppressWarnings("ByteBufferBackingArray") // A page's buffer wraps its whole array.
    void readPlain(ByteBuffer page, int count) {
        bytes = page.array();
        if (type == PrimitiveTypeName.INT64 || type == PrimitiveTypeName.DOUBLE) {
            page.asLongBuffer().get(numbers, 0, count);
            page.position(page.position() + count * Long.BYTES);
        } else if (type == PrimitiveTypeName.INT32 || type == PrimitiveTypeName.FLOAT) {
            for (int i = 0; i < count; i++) {
                numbers[i] = page.getInt();
            }
        } else {

            for (int i = 0; i < count; i++) {
                lengths[i] = type == PrimitiveTypeName.BINARY ? page.getInt() : fixedLength;
                starts[i] = page.position();
                page.position(starts[i] + lengths[i]);
            }
        }
    }

    /** Booleans, and every other encoding, are left to Parquet's own readers. */
    void read(ValuesReader in, int count) throws IOException {
        decoded.reset();

        for (int i = 0; i < count; i++) {
            switch (type) {
                case BOOLEAN:
                    numbers[i] = in.readBoolean() ? 1 : 0;
                    break;
                case INT32:
                    numbers[i] = in.readInteger();
                    break;
                case INT64:
                    numbers[i] = in.readLong();
                    break;
                case FLOAT:
                    numbers[i] = Float.floatToRawIntBits(in.readFloat());
                    break;
                case DOUBLE:
                    numbers[i] = Double.doubleToRawLongBits(in.readDouble());
                    break;
                default:
                    keep(i, in.readBytes());
            }
        }
        bytes = decoded.getData();
    }

    byte[] copyOf(int index) {
        PastLimitException.requireCell(lengths[index]);
        return Arrays.copyOfRange(bytes, starts[index], starts[index] + lengths[index]);
    }

    private void keep(int index, Binary value) throws IOException {
        PastLimitException.requireCell(value.length());
        starts[index] = decoded.getLength();
        lengths[index] = value.length();
        decoded.write(value.getBytesUnsafe());
    }
}
