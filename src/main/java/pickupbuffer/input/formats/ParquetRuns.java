package pickupbuffer.input.formats;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.column.values.bitpacking.BytePacker;
import org.apache.parquet.column.values.bitpacking.Packer;
import pickupbuffer.common.io.Varints;

/** Decodes Parquet's RLE/bit-packing hybrid in batches. Definition levels and dictionary ids are stored in it. */
final class ParquetRuns {
    private static final int GROUP = 8;

    private final byte[] bytes;
    private final ByteBuffer in;
    private final int width;
    private final BytePacker packer;
    private final int[] group = new int[GROUP];
    private int leftInGroup;
    private long leftInRun;
    private boolean packed;
    private int repeated;

    ParquetRuns(byte[] bytes, int from, int to, int width) {
        this.bytes = bytes;
        this.width = width;
        in = ByteBuffer.wrap(bytes, Math.min(from, to), Math.max(0, to - from));
        packer = Packer.LITTLE_ENDIAN.newBytePacker(width);
    }

    void read(int[] into, int count) throws IOException {
        for (int at = 0; at < count; ) {
            if (leftInGroup > 0) {
                into[at++] = group[GROUP - leftInGroup--];
            } else if (leftInRun == 0) {
                startRun();
            } else if (!packed) {
                int end = (int) Math.min(count, at + leftInRun);
                Arrays.fill(into, at, end, repeated);
                leftInRun -= end - at;
                at = end;
            } else if (count - at >= GROUP) {
                unpack(into, at);
                at += GROUP;
            } else {
                unpack(group, 0);
                leftInGroup = GROUP;
            }
        }
    }

    @SuppressWarnings("deprecation") // The form that replaces it reads through a ByteBuffer, a byte at a time.
    private void unpack(int[] into, int at) {
        packer.unpack8Values(bytes, in.position(), into, at);
        in.position(Math.min(in.limit(), in.position() + width));
        leftInRun -= GROUP;
    }

    private void startRun() throws IOException {
        if (!in.hasRemaining()) {
            throw new IOException("a page has fewer values than it states");
        }
        long header = Varints.get(in) & 0xFFFFFFFFL;
        packed = (header & 1) != 0;
        leftInRun = (header >>> 1) * (packed ? GROUP : 1);
        repeated = 0;
        for (int bits = 0; !packed && bits < width; bits += Byte.SIZE) {
            repeated |= (in.get() & 0xFF) << bits;
        }
    }
}
