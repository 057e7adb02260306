package pickupbuffer.input.formats;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import pickupbuffer.common.errors.PastLimitException;

/** A batch or a dictionary of one column's values: numbers as their bits, and all else as spans of one array. */
final class ParquetValues {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;

    /** An INT96 timestamp is held as microseconds since 1970. */
    final long[] numbers;

    byte[] bytes;
    final int[] starts;
    final int[] lengths;

    private final PrimitiveTypeName type;
    private final int fixedLength;
    private final DataOutputBuffer decoded = new DataOutputBuffer();

    ParquetValues(PrimitiveType column, int capacity) {
        type = column.getPrimitiveTypeName();
        fixedLength = column.getTypeLength();
        boolean spans = type == PrimitiveTypeName.BINARY || type == PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
        numbers = new long[spans ? 0 : capacity];
        starts = new int[spans ? capacity : 0];
        lengths = new int[starts.length];
    }

    /** For plain values and dictionaries. Text is left in the page, which must then stay as it is. */
    @SuppressWarnings("ByteBufferBackingArray") // A page's buffer wraps its whole array.
    void readPlain(ByteBuffer page, int count) {
        bytes = page.array();
        if (type == PrimitiveTypeName.INT64 || type == PrimitiveTypeName.DOUBLE) {
            page.asLongBuffer().get(numbers, 0, count);
            page.position(page.position() + count * Long.BYTES);
            return;
        }
        for (int i = 0; i < count; i++) {
            if (type == PrimitiveTypeName.INT32 || type == PrimitiveTypeName.FLOAT) {
                numbers[i] = page.getInt();
            } else if (type == PrimitiveTypeName.INT96) {
                long microsOfDay = Math.floorDiv(page.getLong(), 1000L);
                numbers[i] = TimeUnit.DAYS.toMicros(page.getInt() - JULIAN_DAY_OF_1970) + microsOfDay;
            } else {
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
            if (type == PrimitiveTypeName.BOOLEAN) {
                numbers[i] = in.readBoolean() ? 1 : 0;
            } else if (type == PrimitiveTypeName.INT32) {
                numbers[i] = in.readInteger();
            } else if (type == PrimitiveTypeName.INT64) {
                numbers[i] = in.readLong();
            } else if (type == PrimitiveTypeName.FLOAT) {
                numbers[i] = Float.floatToRawIntBits(in.readFloat());
            } else if (type == PrimitiveTypeName.DOUBLE) {
                numbers[i] = Double.doubleToRawLongBits(in.readDouble());
            } else {
                starts[i] = decoded.getLength();
                decoded.write(in.readBytes().getBytesUnsafe());
                lengths[i] = decoded.getLength() - starts[i];
                PastLimitException.requireCell(lengths[i]);
            }
        }
        bytes = decoded.getData();
    }

    /** The value as it is stored, whatever it means. */
    Object valueAt(int index) {
        switch (type) {
            case BOOLEAN:
                return numbers[index] != 0;
            case FLOAT:
                return Float.intBitsToFloat((int) numbers[index]);
            case DOUBLE:
                return Double.longBitsToDouble(numbers[index]);
            default:
                return numbers.length > 0 ? (Object) numbers[index] : copyOf(index);
        }
    }

    BigInteger wholeNumberAt(int index) {
        return numbers.length > 0 ? BigInteger.valueOf(numbers[index]) : new BigInteger(copyOf(index));
    }

    private byte[] copyOf(int index) {
        PastLimitException.requireCell(lengths[index]);
        return Arrays.copyOfRange(bytes, starts[index], starts[index] + lengths[index]);
    }
}
