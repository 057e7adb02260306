package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** No flight has a buffer, so every booking gets a fallback. */
final class NoBuffersCheck implements ResultCheck {
    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        if (!result.buffers.buffersByAirport().isEmpty()) {
            return Collections.emptyList();
        }
        String message = "No flight has enough orders for a buffer. Each needs " + input.rules.minOrders
                + ": lower --min-orders, or raise --months or --similar-hours.";
        return Collections.singletonList(Finding.warning(CheckCode.NO_BUFFERS, message));
    }
}
