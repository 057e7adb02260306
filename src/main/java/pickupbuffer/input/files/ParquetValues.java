package pickupbuffer.input.files;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import pickupbuffer.input.table.Cell;
import pickupbuffer.packing.ByteSink;
import pickupbuffer.problem.PastLimitException;

/** A batch or a dictionary of one column's values: numbers as their bits, and all else as spans of one array. */
final class ParquetValues {
    final long[] numbers;
    byte[] bytes;
    final int[] starts;
    final int[] lengths;

    private final PrimitiveTypeName type;
    private final int fixedLength;
    private final ByteSink decoded = new ByteSink(0);
    private final CharsetDecoder ascii = StandardCharsets.US_ASCII.newDecoder();
    private char[] chars = {};
    private int firstWidened;
    private boolean isWidened;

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
            firstWidened = page.position();
            for (int i = 0; i < count; i++) {
                lengths[i] = type == PrimitiveTypeName.BINARY ? page.getInt() : fixedLength;
                starts[i] = page.position();
                page.position(starts[i] + lengths[i]);
            }
            widen(page.position() - firstWidened);
        }
    }

    void setText(Cell cell, int index) {
        if (isWidened) {
            cell.setText(chars, starts[index] - firstWidened, lengths[index]);
        } else {
            cell.setUtf8(bytes, starts[index], lengths[index]);
        }
    }

    /** Booleans, and every other encoding, are left to Parquet's own readers. */
    void read(ValuesReader in, int count) {
        decoded.clear();
        isWidened = false;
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
        bytes = decoded.array();
    }

    byte[] copyOf(int index) {
        PastLimitException.requireCell(lengths[index]);
        return Arrays.copyOfRange(bytes, starts[index], starts[index] + lengths[index]);
    }

    /** Short ASCII texts, and the lengths between them, become characters in one call for all of them. */
    private void widen(int length) {
        isWidened = type == PrimitiveTypeName.BINARY && length <= PastLimitException.MOST_IN_A_RECORD;
        if (isWidened) {
            chars = chars.length < length ? new char[length] : chars;
            isWidened = !ascii.reset()
                    .decode(ByteBuffer.wrap(bytes, firstWidened, length), CharBuffer.wrap(chars), true)
                    .isError();
        }
    }

    private void keep(int index, Binary value) {
        PastLimitException.requireCell(value.length());
        starts[index] = decoded.length();
        lengths[index] = value.length();
        decoded.reserve(value.length());
        decoded.write(value.getBytesUnsafe(), 0, value.length());
    }
}
