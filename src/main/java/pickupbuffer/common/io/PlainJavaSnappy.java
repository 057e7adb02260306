package pickupbuffer.common.io;

import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.apache.avro.file.Codec;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import pickupbuffer.common.errors.PastLimitException;

/** Avro's Snappy codec without its native library, which cannot load from a temporary folder that is noexec. */
public final class PlainJavaSnappy extends Codec {
    private static final CodecFactory FACTORY = new CodecFactory() {
        @Override
        protected Codec createInstance() {
            return new PlainJavaSnappy();
        }
    };

    private final SnappyCompressor compressor = new SnappyCompressor();

    /** Has every Avro reader in this JVM use it. */
    public static synchronized void register() {
        CodecFactory.addCodec(DataFileConstants.SNAPPY_CODEC, FACTORY);
    }

    @Override
    public String getName() {
        return DataFileConstants.SNAPPY_CODEC;
    }

    @Override
    public ByteBuffer compress(ByteBuffer in) {
        byte[] out = new byte[compressor.maxCompressedLength(in.remaining()) + Integer.BYTES];
        int size =
                compressor.compress(in.array(), in.arrayOffset() + in.position(), in.remaining(), out, 0, out.length);
        return ByteBuffer.wrap(out, 0, size + Integer.BYTES)
                .putInt(size, checksum(in.array(), in.arrayOffset() + in.position(), in.remaining()));
    }

    @Override
    public ByteBuffer decompress(ByteBuffer in) throws IOException {
        int size = SnappyDecompressor.getUncompressedLength(in.array(), in.arrayOffset() + in.position());
        PastLimitException.requireBlock(size);
        byte[] out = new byte[size];
        new SnappyDecompressor()
                .decompress(in.array(), in.arrayOffset() + in.position(), in.remaining() - Integer.BYTES, out, 0, size);
        if (in.getInt(in.limit() - Integer.BYTES) != checksum(out, 0, size)) {
            throw new IOException("a block's checksum is wrong");
        }
        return ByteBuffer.wrap(out);
    }

    /** Avro takes two codecs for the same if each can read the other's blocks. */
    @Override
    public boolean equals(Object other) {
        return other instanceof PlainJavaSnappy;
    }

    @Override
    public int hashCode() {
        return getName().hashCode();
    }

    private static int checksum(byte[] bytes, int from, int length) {
        CRC32 sum = new CRC32();
        sum.update(bytes, from, length);
        return (int) sum.getValue();
    }
}
