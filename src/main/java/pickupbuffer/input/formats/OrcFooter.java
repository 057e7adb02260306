package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.orc.OrcFile;
import org.apache.orc.OrcProto;
import org.apache.orc.Reader;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.OrcTail;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.errors.UnusableInputException;

/** Opens an ORC file, and refuses one whose footer shows that it cannot be read. */
final class OrcFooter {
    private OrcFooter() {}

    /** The reader is closed with the input. */
    static Reader open(InputFile input) throws IOException {
        requireWholeAndKnown(input);
        Reader file = input.closeLater(OrcFile.createReader(input.path, options(input)));
        requireDepth(file.getSchema(), 0);
        return file;
    }

    /**
     * The same file with its timestamps declared as instants, so that they come back as they were stored. ORC would
     * turn them into readings by the JDK's zone rules, and lose the hour that a clock change repeats.
     */
    static Reader withStoredTimes(Reader file, InputFile input) throws IOException {
        OrcProto.FileTail.Builder tail = file.getFileTail().toBuilder();
        for (OrcProto.Type.Builder type : tail.getFooterBuilder().getTypesBuilderList()) {
            if (type.getKind() == OrcProto.Type.Kind.TIMESTAMP) {
                type.setKind(OrcProto.Type.Kind.TIMESTAMP_INSTANT);
            }
        }
        return OrcFile.createReader(
                input.path, options(input).orcTail(new OrcTail(tail.build(), file.getSerializedFileFooter())));
    }

    private static OrcFile.ReaderOptions options(InputFile input) {
        return OrcFile.readerOptions(input.conf).filesystem(input.fileSystem).useUTCTimestamp(true);
    }

    /** The file ends with its postscript, which ends with "ORC", and then with one byte for its length. */
    private static void requireWholeAndKnown(InputFile input) throws IOException {
        byte[] end = new byte[(int) Math.min(256, input.length)];
        try (FSDataInputStream in = input.open(input.length - end.length)) {
            in.readFully(end);
        }
        int start = end.length - 1 - (end[end.length - 1] & 0xFF);
        if (start < 0 || !new String(end, end.length - 4, 3, UTF_8).equals(OrcFile.MAGIC)) {
            throw new EOFException();
        }
        OrcProto.PostScript script = OrcProto.PostScript.parseFrom(Arrays.copyOfRange(end, start, end.length - 1));
        if (script.getUnknownFields().hasField(OrcProto.PostScript.COMPRESSION_FIELD_NUMBER)) {
            throw new UnusableInputException(input.name + " is an ORC file compressed with Brotli or a newer codec,"
                    + " which cannot be read. Write it with zlib, Snappy, zstd or LZ4.");
        }
    }

    private static void requireDepth(TypeDescription type, int depth) {
        PastLimitException.requireDepth(depth);
        if (type.getChildren() != null) {
            type.getChildren().forEach(child -> requireDepth(child, depth + 1));
        }
    }
}
