package pickupbuffer.common.errors;

import lombok.experimental.StandardException;

/** An argument or setting is wrong. */
@StandardException
public final class WrongSettingException extends RuntimeException {}
