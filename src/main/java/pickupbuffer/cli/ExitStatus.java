package pickupbuffer.cli;

/** How a command ended. */
public enum ExitStatus {
    DONE(0),
    FAILED(1),
    WRONG_SETTING(2),
    /** The input cannot be read, or a check refused the result. */
    UNUSABLE_INPUT(3);

    public final int code;

    ExitStatus(int code) {
        this.code = code;
    }
}
