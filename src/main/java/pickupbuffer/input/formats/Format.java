package pickupbuffer.input.formats;

import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.iceberg.orc.ORC;
import pickupbuffer.common.settings.Values;

/** The kinds of file that can be read. They are told apart by content, since Hive's files have no extension. */
public enum Format {
    AVRO(2, "Obj\001", null),
    PARQUET(3, "PAR1", null),
    /** A header could start with those letters, but would not go on in binary. */
    ORC(3, "ORC.*[\\x00\\x02-\\x08]", null),
    GZIP(6, "\037\213", CompressorStreamFactory.GZIP),
    BZIP2(8, "BZh\\d(1AY&SY|\027rE8P\220)", CompressorStreamFactory.BZIP2),
    /** The second form is a skippable frame, as pzstd writes first. */
    ZSTD(6, "\\(\265/\375|[P-_]\\*M\030", CompressorStreamFactory.ZSTANDARD),
    LZ4_FRAMES(3, "\004\"M\030", CompressorStreamFactory.LZ4_FRAMED),
    SNAPPY_FRAMES(3, "\377\006\0\0sNaPpY", CompressorStreamFactory.SNAPPY_FRAMED),
    /** Hadoop's codecs for text have no signature, so like Hadoop we go by the extension. */
    DEFLATE(6, null, null),
    SNAPPY(3, null, null),
    LZ4(3, null, null),
    TEXT(1, null, null);

    private static final int SIGNATURE_BYTES = 64;
    /** Hadoop's own blocks are 256 KB unless a cluster has raised that. */
    private static final int LARGEST_HADOOP_BLOCK = 4 << 20;

    /** About how many bytes of plain text hold the same rows as one of its bytes. Only speed depends on it. */
    final int expansion;

    private final String signature;
    private final String algorithm;

    Format(int expansion, String signature, String algorithm) {
        this.expansion = expansion;
        this.signature = signature;
        this.algorithm = algorithm;
    }

    public boolean canSplit(Charset encoding) {
        if (this == TEXT) {
            // In these encodings a byte that looks like a line break, a quote or a separator always is one.
            return encoding.name().matches("UTF-8|US-ASCII|ISO-8859-\\d+|windows-125\\d");
        }
        return this == AVRO || this == PARQUET || this == ORC;
    }

    /** Empty for a file that is not data. It refuses a kind that is known, but cannot be read. */
    public static Optional<Format> of(FileSystem fileSystem, Path path, long length) throws IOException {
        byte[] bytes = new byte[(int) Math.min(SIGNATURE_BYTES, length)];
        try (FSDataInputStream in = fileSystem.open(path)) {
            in.readFully(0, bytes);
        }
        String start = new String(bytes, StandardCharsets.ISO_8859_1);
        for (Format format : values()) {
            if (startsAs(format.signature, start)) {
                return Optional.of(format);
            }
        }
        if (OtherFiles.isManifest(path, start)) {
            return Optional.empty();
        }
        OtherFiles.refuseIfKnown(path, start);
        String extension = StringUtils.substringAfterLast(path.getName(), ".");
        boolean hadoopCodec = extension.matches("deflate|snappy|lz4");
        return Optional.of(hadoopCodec ? Values.oneOf(Format.class).apply(extension) : TEXT);
    }

    InputStream decompress(InputStream in) throws IOException {
        if (this == DEFLATE) {
            return ReflectionUtils.newInstance(DefaultCodec.class, new Configuration(false))
                    .createInputStream(in);
        }
        if (this == SNAPPY) {
            return new SnappyHadoopStreams(LARGEST_HADOOP_BLOCK).createInputStream(new WholeBlocks(in));
        }
        if (this == LZ4) {
            return new Lz4HadoopStreams(LARGEST_HADOOP_BLOCK).createInputStream(new WholeBlocks(in));
        }
        if (algorithm == null) {
            return in;
        }
        try {
            return new CompressorStreamFactory()
                    .createCompressorInputStream(algorithm, new BufferedInputStream(in, 64 * 1024), true);
        } catch (CompressorException damaged) {
            throw new IOException(damaged);
        }
    }

    /** The start is a file's first bytes, one to a character. No file has a signature that is null. */
    static boolean startsAs(String signature, String start) {
        return signature != null
                && Pattern.compile(signature, Pattern.DOTALL).matcher(start).lookingAt();
    }

    /**
     * Hadoop's block reader takes a file that ends after a block's length for a shorter file. It reads lengths byte by
     * byte and chunks in bulk, so an end of file anywhere but after a chunk or an empty block means that it was cut.
     */
    private static final class WholeBlocks extends FilterInputStream {
        private boolean chunkIsDue;

        WholeBlocks(InputStream in) {
            super(new BufferedInputStream(in));
        }

        @Override
        public int read() throws IOException {
            int next = in.read();
            if (next < 0 && chunkIsDue) {
                throw new EOFException();
            }
            chunkIsDue |= next > 0;
            return next;
        }

        @Override
        public int read(byte[] chunk, int offset, int length) throws IOException {
            chunkIsDue = false;
            return in.read(chunk, offset, length);
        }
    }
}
