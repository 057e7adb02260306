package pickupbuffer.common.errors;

/** The input cannot be read, or a check refused the result. */
public class UnusableInputException extends RuntimeException {
    public UnusableInputException(String message) {
        super(message);
    }

    public UnusableInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
