package pickupbuffer.pipeline.checks;

import java.util.List;
import pickupbuffer.summary.Finding;

/** A check that needs only the rows. It can stop a run before its last two jobs, and a backtest too. */
interface InputCheck {
    List<Finding> apply(InputStats input);
}
