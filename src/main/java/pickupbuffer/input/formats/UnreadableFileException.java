package pickupbuffer.input.formats;

import java.io.EOFException;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.exception.ExceptionUtils;
import pickupbuffer.common.errors.KnownFailures;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Quoting;

/** Reading stopped partway: the file is damaged, or its storage failed. It has no cause, which could quote a row. */
public final class UnreadableFileException extends UnusableInputException {
    private static final long serialVersionUID = 1;

    public UnreadableFileException(String file, Throwable cause) {
        super(file + " "
                + KnownFailures.explain(cause).map("cannot be read. "::concat).orElse(describe(cause)));
    }

    private static String describe(Throwable cause) {
        Throwable root = ExceptionUtils.getRootCause(cause);
        if (root instanceof EOFException) {
            return "is cut short: it ends too soon. Export it again.";
        }
        if (root instanceof OutOfMemoryError) {
            return "cannot be read: a part of it is, or claims to be, larger than the free heap. If it is not damaged,"
                    + " write it in smaller blocks, or give Java more with -Xmx.";
        }
        if (root instanceof LinkageError) {
            return "cannot be read: the native library for its compression did not load. If the temporary folder is"
                    + " mounted noexec, name another with the JVM's -Djava.io.tmpdir.";
        }
        String said = Objects.toString(root.getMessage(), root.getClass().getSimpleName());
        return "cannot be read: " + Quoting.printable(StringUtils.abbreviate(Strings.CS.removeEnd(said, "."), 300))
                + ". If it is cut short or damaged, export it again.";
    }
}
