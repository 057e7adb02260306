package pickupbuffer.input.formats;

import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;

/** Files that turn up among the input and hold no rows that we can read. */
public final class OtherFiles {
    public static final String TRANSACTIONAL = "a transactional Hive table";
    public static final String STAGE_IT =
            " Copy the rows to plain files first, with the query in hive/stage-orders.hql.";
    private static final String UNPACK = ". Unpack it first, or write it with gzip or zstd";
    private static final String DECRYPT = "encrypted. Decrypt it first";

    /** A signature, an extension for those that have none, and what the file then is. */
    private static final String[][] UNREADABLE = {
        {"\3757zXZ\0", null, "compressed with xz" + UNPACK},
        {"\211LZO\0", "lzo_deflate", "compressed with LZO" + UNPACK},
        {null, "br", "compressed with Brotli" + UNPACK},
        {"PK\003\004", null, "a zip file or a spreadsheet. Unpack it first, or save it as CSV"},
        {"7z\274\257|Rar!\032", null, "an archive" + UNPACK},
        {"\320\317\021\340", null, "an old or an encrypted spreadsheet. Save it as CSV"},
        {"PARE[\\x00-\\xff]*[\\x00-\\x08\\x80-\\xff]", null, "a Parquet file that is " + DECRYPT},
        {"-----BEGIN (PGP|AGE)|Salted__|age-encryption\\.org", "gpg|pgp|enc", DECRYPT},
        {"SEQ[\\x01-\\x06]|RCF\001", null, "a SequenceFile or an RCFile. Stage it with hive/stage-orders.hql"},
        {"ARROW1\0", null, "an Arrow file. Write it as Parquet"}
    };

    private OtherFiles() {}

    static boolean startsAs(String signature, String start) {
        return Pattern.compile(signature, Pattern.DOTALL).matcher(start).lookingAt();
    }

    /** Redshift lists what it unloaded in such a file, named after the prefix of the others. */
    static boolean isManifest(Path path, String start) {
        return path.getName().endsWith("manifest") && startsAs("\\s*\\{\\s*\"entries\"", start);
    }

    static void refuseIfKnown(Path path, String start) {
        boolean binary = startsAs(".*[\\x00\\x02-\\x08\\x80-\\xff]", start);
        for (String[] kind : UNREADABLE) {
            if ((kind[0] != null && startsAs(kind[0], start))
                    || (kind[1] != null
                            && binary
                            && FilenameUtils.getExtension(path.getName()).matches(kind[1]))) {
                throw new UnusableInputException(Locations.display(path) + " is " + kind[2] + ".");
            }
        }
    }

    public static UnusableInputException managedTable(Path table, String kind) {
        return new UnusableInputException(Locations.display(table) + " is " + kind
                + ". Its files also hold deleted and replaced rows, so reading them as they are"
                + " would give wrong buffers." + STAGE_IT);
    }
}
