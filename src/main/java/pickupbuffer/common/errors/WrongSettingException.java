package pickupbuffer.common.errors;

/** An argument or setting is wrong. */
public final class WrongSettingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WrongSettingException(String message) {
        super(message);
    }
}
