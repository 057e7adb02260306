package pickupbuffer.input.formats;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;

/** Recognises the files that turn up among the input and hold no rows that we can read. */
final class OtherFiles {
    private static final String UNPACK = ". Unpack it first, or write it with gzip or zstd";
    private static final String DECRYPT = "encrypted. Decrypt it first";

    private static final List<Kind> UNREADABLE = Arrays.asList(
            new Kind("\3757zXZ\0", null, "compressed with xz" + UNPACK),
            new Kind("\211LZO\0", "lzo_deflate", "compressed with LZO" + UNPACK),
            new Kind(null, "br", "compressed with Brotli" + UNPACK),
            new Kind("PK\003\004", null, "a zip file or a spreadsheet. Unpack it first, or save it as CSV"),
            new Kind("7z\274\257|Rar!\032", null, "an archive" + UNPACK),
            new Kind("\320\317\021\340", null, "an old or an encrypted spreadsheet. Save it as CSV"),
            new Kind("PARE[\\x00-\\xff]*[\\x00-\\x08\\x80-\\xff]", null, "a Parquet file that is " + DECRYPT),
            new Kind("-----BEGIN (PGP|AGE)|Salted__|age-encryption\\.org", "gpg|pgp|enc", DECRYPT),
            new Kind(
                    "SEQ[\\x01-\\x06]|RCF\001",
                    null,
                    "a SequenceFile or an RCFile. Stage it with hive/stage-orders.hql"),
            new Kind("ARROW1\0", null, "an Arrow file. Write it as Parquet"));

    private OtherFiles() {}

    /** Redshift lists what it unloaded in such a file, named after the prefix of the others. */
    static boolean isManifest(Path path, String start) {
        return path.getName().endsWith("manifest") && Format.startsAs("\\s*\\{\\s*\"entries\"", start);
    }

    static void refuseIfKnown(Path path, String start) {
        boolean binary = Format.startsAs(".*[\\x00\\x02-\\x08\\x80-\\xff]", start);
        String extension = StringUtils.substringAfterLast(path.getName(), ".");
        for (Kind kind : UNREADABLE) {
            if (Format.startsAs(kind.signature, start) || (binary && kind.hasExtension(extension))) {
                throw new UnusableInputException(Locations.display(path) + " is " + kind.explanation + ".");
            }
        }
    }

    private static final class Kind {
        /** A pattern for the file's first bytes, or null. */
        final String signature;

        /** A pattern for the extensions of those that have no signature, or null. */
        final String extensions;

        /** What the file is, and what to do about it. */
        final String explanation;

        Kind(String signature, String extensions, String explanation) {
            this.signature = signature;
            this.extensions = extensions;
            this.explanation = explanation;
        }

        boolean hasExtension(String extension) {
            return extensions != null && extension.matches(extensions);
        }
    }
}
