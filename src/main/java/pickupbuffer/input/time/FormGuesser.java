package pickupbuffer.input.time;

import org.apache.commons.lang3.ArrayUtils;
import pickupbuffer.common.text.Span;

/**
 * Guesses the form of a time from the earlier ones of the same length. A column often has several, such as those with
 * AM and PM, or with offsets east and west. So it learns the few positions where they differ, and looks only at those.
 */
final class FormGuesser {
    private static final int SLOTS = 256;

    private final TimeForm[] forms = new TimeForm[SLOTS];
    private int[] tellingPositions = {};

    /** Null if there is no guess. */
    TimeForm guess(Span text) {
        return forms[slotOf(text)];
    }

    /** Takes the form of a text for which the guess was wrong. */
    void learn(Span text, TimeForm form) {
        TimeForm wrong = guess(text);
        if (wrong != null && !ArrayUtils.contains(tellingPositions, wrong.shape.firstMisfit(text))) {
            tellingPositions = ArrayUtils.add(tellingPositions, wrong.shape.firstMisfit(text));
        }
        forms[slotOf(text)] = form;
    }

    private int slotOf(Span text) {
        int hash = 0;
        for (int position : tellingPositions) {
            hash = hash * 37 + TimeShape.of(text.byteAt(position));
        }
        return hash & (SLOTS - 1);
    }
}
