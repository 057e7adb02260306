package pickupbuffer.input.files;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * Hadoop's Snappy reader takes a file that ends inside a block for a shorter file. It reads each length a byte at a
 * time and each block in bulk, so an end anywhere but before a length is a cut.
 */
final class WholeSnappyBlocks extends FilterInputStream {
    private int lengthBytesRead;

    WholeSnappyBlocks(InputStream in) {
        super(in);
    }

    @Override
    public int read() throws IOException {
        int next = in.read();
        if (next < 0 && lengthBytesRead != 0) {
            throw cutShort();
        }
        lengthBytesRead = next < 0 ? 0 : (lengthBytesRead + 1) % Integer.BYTES;
        return next;
    }

    @Override
    public int read(byte[] block, int offset, int length) throws IOException {
        int count = in.read(block, offset, length);
        if (count < 0) {
            throw cutShort();
        }
        return count;
    }

    /** Unchecked, because the reader swallows every {@link IOException}. */
    private static UncheckedIOException cutShort() {
        return new UncheckedIOException(new EOFException("it ends in the middle of a block"));
    }
}
