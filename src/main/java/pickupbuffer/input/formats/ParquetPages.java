package pickupbuffer.input.formats;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyDecompressor;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.errors.UnusableInputException;

/** One column's pages, read one at a time. Parquet's reader loads a whole row group, which may not fit the heap. */
final class ParquetPages {
    /** Room after a page, so that a last group of packed numbers can be unpacked whole. */
    private static final int SLACK_BYTES = 64;

    /** The page's levels, if it has any, and then its values. */
    byte[] bytes = {};

    int length;
    PageHeader header;

    private final String file;
    private final FSDataInputStream stream;
    private final HugePages hugePages;
    private InputStream in;
    private CompressionCodecName codec;
    private byte[] stored = {};

    ParquetPages(String file, FSDataInputStream stream, HugePages hugePages) {
        this.file = file;
        this.stream = stream;
        this.hugePages = hugePages;
    }

    void startGroup(ColumnChunkMetaData chunk) {
        if (chunk.isEncrypted()) {
            throw new UnusableInputException(
                    file + " is a Parquet file whose columns are encrypted. Decrypt it first.");
        }
        codec = chunk.getCodec();
        in = new BufferedInputStream(new PositionedStream(chunk.getStartingPos()));
    }

    void next() throws IOException {
        header = Util.readPageHeader(in);
        int size = header.getCompressed_page_size();
        length = header.getUncompressed_page_size();
        PastLimitException.requireBlock(Math.max(size, length));
        hugePages.beforeHolding(length);
        if (bytes.length < length + SLACK_BYTES) {
            bytes = new byte[length + SLACK_BYTES];
        }
        boolean compressed = codec != CompressionCodecName.UNCOMPRESSED;
        if (compressed && stored.length < size) {
            stored = new byte[size];
        }
        byte[] source = compressed ? stored : bytes;
        IOUtils.readFully(in, source, 0, size);
        verifyChecksum(source, size);
        int plain = compressed ? uncompressedPrefix(size) : size;
        System.arraycopy(source, 0, bytes, 0, plain);
        long decompressed = plain < length ? decompress(plain, size - plain) : 0;
        if (plain + decompressed != length) {
            throw new IOException("a page is not of its stated size");
        }
        if (stored.length >= HugePages.FROM_BYTES) {
            stored = new byte[0];
        }
    }

    private void verifyChecksum(byte[] page, int size) throws IOException {
        if (header.isSetCrc()) {
            CRC32 sum = new CRC32();
            sum.update(page, 0, size);
            if ((int) sum.getValue() != header.getCrc()) {
                throw new IOException("a page's checksum is wrong");
            }
        }
    }

    /** In bytes. A version 2 page leaves its levels uncompressed, and may leave all of itself so. */
    private int uncompressedPrefix(int size) {
        DataPageHeaderV2 page = header.getData_page_header_v2();
        if (page == null) {
            return 0;
        }
        int levels = page.getRepetition_levels_byte_length() + page.getDefinition_levels_byte_length();
        return page.isIs_compressed() ? levels : size;
    }

    private long decompress(int from, int size) throws IOException {
        int room = length - from;
        InputStream page = new ByteArrayInputStream(stored, from, size);
        switch (codec) {
            case SNAPPY:
                return new SnappyDecompressor().decompress(stored, from, size, bytes, from, room);
            case LZ4_RAW:
                return new Lz4Decompressor().decompress(stored, from, size, bytes, from, room);
            case ZSTD:
                return Zstd.decompressByteArray(bytes, from, room, stored, from, size);
            case GZIP:
                return inflate(new GZIPInputStream(page), from);
            case LZ4:
                // Hadoop's frame starts with a size. Some writers leave the frame out, and then these bits are no size.
                boolean framed = size >= Integer.BYTES
                        && Integer.toUnsignedLong(ByteBuffer.wrap(stored).getInt(from)) <= room;
                return framed
                        ? inflate(new Lz4HadoopStreams(room).createInputStream(page), from)
                        : new Lz4Decompressor().decompress(stored, from, size, bytes, from, room);
            default:
                throw new UnusableInputException(file + " is a Parquet file compressed with "
                        + (codec == CompressionCodecName.BROTLI ? "Brotli" : codec)
                        + ", which cannot be read. Write it with Snappy, gzip, zstd or LZ4.");
        }
    }

    private int inflate(InputStream compressed, int from) throws IOException {
        try (InputStream page = compressed) {
            return IOUtils.read(page, bytes, from, length - from);
        }
    }

    /** Reads by position, so that all the columns share one open file. */
    private final class PositionedStream extends InputStream {
        private long position;

        PositionedStream(long position) {
            this.position = position;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int offset, int max) throws IOException {
            int count = stream.read(position, into, offset, max);
            position += Math.max(0, count);
            return count;
        }
    }
}
