package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** Drivers record their arrival, but almost none waited, so it says nothing of when passengers are ready. */
final class NoReadyFiguresCheck implements ResultCheck {
    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        long flights = result.buffers.flightsWithoutReadyEstimate();
        if (flights == 0) {
            return Collections.emptyList();
        }
        String message = "For " + flights + " of the flights, almost every pickup is within --ready-tolerance"
                + " of driver_arrived, so they have no ready figure. Check that it records the arrival, and send a"
                + " few drivers early.";
        return Collections.singletonList(Finding.warning(CheckCode.NO_READY_FIGURES, message));
    }
}
