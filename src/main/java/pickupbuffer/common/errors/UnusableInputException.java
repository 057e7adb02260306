package pickupbuffer.common.errors;

import lombok.experimental.StandardException;

/** The input cannot be read, or a check refused the result. */
@StandardException
public class UnusableInputException extends RuntimeException {}
