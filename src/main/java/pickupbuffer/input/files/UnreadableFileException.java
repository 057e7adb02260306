package pickupbuffer.input.files;

import java.io.EOFException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.exception.ExceptionUtils;
import pickupbuffer.problem.Quoting;
import pickupbuffer.problem.UnusableInputException;

/** Reading stopped partway: the file is damaged, or its storage failed. */
public final class UnreadableFileException extends UnusableInputException {
    private static final long serialVersionUID = 1;

    UnreadableFileException(String file, Throwable cause) {
        super(
                file + " cannot be read: " + describe(cause)
                        + (cause instanceof LinkageError
                                ? ". Its compression is not supported: write it with Snappy, gzip or zstd."
                                : ". If it is cut short or damaged, export it again."),
                cause);
    }

    private static String describe(Throwable cause) {
        Throwable root = ExceptionUtils.getRootCause(cause);
        if (root.getMessage() == null) {
            return root instanceof EOFException
                    ? "it ends too soon"
                    : root.getClass().getSimpleName();
        }
        return Quoting.printable(StringUtils.abbreviate(Strings.CS.removeEnd(root.getMessage(), "."), 300));
    }
}
