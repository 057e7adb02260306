package pickupbuffer.common.errors;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pickupbuffer.common.text.Quoting;

/** Explains failures that an operator can fix. It matches their text, which is all that a failed task reports. */
public final class KnownFailures {
    private static final String[][] SIGNS_AND_WORDS = {
        {
            "No space left on device|valid local directory|No space available",
            "A disk is full: that of --output, or the temporary folder. Free some space."
        },
        {
            "QuotaExceededException|Disk quota exceeded",
            "A quota is used up where the job writes. Free some space, or raise the quota."
        },
        {"Read-only file system", "The job has to write on a file system that is read-only. Check --output."},
        {
            "GSS initiate failed|Client cannot authenticate via|No valid credentials",
            "The cluster wants a Kerberos ticket, and there is no valid one. Run kinit."
        },
        {
            "SIMPLE authentication is not enabled",
            "The cluster wants Kerberos. Use `hadoop jar` with the cluster's configuration, after kinit."
        },
        {
            "Permission denied|AccessDenied|Failed to create|Mkdirs failed",
            "This user may not read or write something that the job needs. Check its permissions."
        },
        {
            "Connection refused|UnknownHostException",
            "A server cannot be reached. Check its name and port, and that it is running."
        }
    };

    private static final Pattern PATH = Pattern.compile("(?:inode=\"|file:| )(/[^\\s\":]+)");

    private KnownFailures() {}

    public static Optional<String> explain(Throwable failure) {
        for (Throwable each = failure; each != null; each = each.getCause()) {
            String said = each.toString();
            for (String[] kind : SIGNS_AND_WORDS) {
                if (Pattern.compile(kind[0]).matcher(said).find()) {
                    Matcher path = PATH.matcher(said.replaceAll("\\(see .*", ""));
                    return Optional.of(
                            kind[1] + (path.find() ? " The path is " + Quoting.printable(path.group(1)) + "." : ""));
                }
            }
        }
        return Optional.empty();
    }
}
