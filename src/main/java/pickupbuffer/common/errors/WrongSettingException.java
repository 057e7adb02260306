package pickupbuffer.common.errors;

/** An argument or setting is wrong. */
public final class WrongSettingException extends RuntimeException {
    public WrongSettingException(String message) {
        super(message);
    }
}
