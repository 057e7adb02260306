package pickupbuffer.pipeline.checks;

import java.util.List;
import pickupbuffer.summary.Finding;

/**
 * A check that is applied in the last step before publishing, and not in a backtest. It may look at the buffers and the
 * previous date, and it may assume that the input has passed, and so has a recent used order.
 */
interface ResultCheck {
    List<Finding> apply(InputStats input, ResultStats result);
}
