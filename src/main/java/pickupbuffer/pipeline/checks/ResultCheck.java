package pickupbuffer.pipeline.checks;

import java.util.List;
import pickupbuffer.summary.Finding;

/** A check that is applied once the buffers exist. The input has passed, so it has a recent used order. */
interface ResultCheck {
    List<Finding> apply(InputStats input, ResultStats result);
}
