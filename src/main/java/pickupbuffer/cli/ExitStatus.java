package pickupbuffer.cli;

import lombok.RequiredArgsConstructor;

/** How a command ended. */
@RequiredArgsConstructor
public enum ExitStatus {
    DONE(0),
    FAILED(1),
    WRONG_SETTING(2),
    /** The input cannot be read, or a check refused the result. */
    UNUSABLE_INPUT(3);

    public final int code;
}
