package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.common.text.Words;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** One id must name one order. If many name several rides, all but one ride of each would be dropped. */
final class SharedIdsCheck implements InputCheck {
    private static final int MIN_IDS = 10;
    private static final int MAX_PERCENT = 2;

    @Override
    public List<Finding> apply(InputStats input) {
        IdCounts ids = input.ids;
        if (ids.ofSeveralRides == 0) {
            return Collections.emptyList();
        }
        boolean many =
                ids.ofSeveralRides >= MIN_IDS && Limits.isOver(ids.ofSeveralRides, MAX_PERCENT, ids.withCompletedRow);
        return Collections.singletonList(
                Finding.of(CheckCode.SHARED_IDS, Finding.Status.refusedIf(many), message(ids)));
    }

    private static String message(IdCounts ids) {
        return Words.share(ids.ofSeveralRides, ids.withCompletedRow) + " order ids look like bookings of several rides,"
                + " and only the latest row of an id counts. If a booking can have several rides, give the id in parts"
                + " with --column order_id=A+B, such as order_id=booking+leg.";
    }
}
