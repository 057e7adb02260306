package pickupbuffer.common.errors;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import pickupbuffer.common.text.Quoting;

/** Explains failures that an operator can fix. It matches their text, which is all that a failed task reports. */
public final class KnownFailures {
    private static final Pattern PATH = Pattern.compile("(?:inode=\"|file:| )(/[^\\s\":]+)");

    private KnownFailures() {}

    /** One line for a user: our advice if the failure is a known one, and otherwise its own words. */
    public static String describe(Throwable failure) {
        String what = failure.getClass() == IOException.class ? failure.getMessage() : failure.toString();
        return explain(failure).orElse(Quoting.printable(StringUtils.substringBefore(what, "\n")));
    }

    public static Optional<String> explain(Throwable failure) {
        for (Throwable each : ExceptionUtils.getThrowableList(failure)) {
            String advice = advice(
                    sign -> Pattern.compile(sign).matcher(each.toString()).find());
            if (advice != null) {
                Matcher path = PATH.matcher(each.toString().replaceAll("\\(see .*", ""));
                return Optional.of(
                        advice + (path.find() ? " The path is " + Quoting.printable(path.group(1)) + "." : ""));
            }
        }
        return Optional.empty();
    }

    private static String advice(Predicate<String> says) {
        if (says.test("No space left on device|valid local directory|No space available")) {
            return "A disk is full: that of --output, or the temporary folder. Free some space.";
        } else if (says.test("QuotaExceededException|Disk quota exceeded")) {
            return "A quota is used up where the job writes. Free some space, or raise the quota.";
        } else if (says.test("Read-only file system")) {
            return "The job has to write on a file system that is read-only. Check --output.";
        } else if (says.test("GSS initiate failed|Client cannot authenticate via|No valid credentials")) {
            return "The cluster wants a Kerberos ticket, and there is no valid one. Run kinit.";
        } else if (says.test("SIMPLE authentication is not enabled")) {
            return "The cluster wants Kerberos. Use `hadoop jar` with the cluster's configuration, after kinit.";
        } else if (says.test("Permission denied|AccessDenied|Failed to create|Mkdirs failed")) {
            return "This user may not read or write something that the job needs. Check its permissions.";
        } else if (says.test("Connection refused|UnknownHostException")) {
            return "A server cannot be reached. Check its name and port, and that it is running.";
        }
        return null;
    }
}
