package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.common.CountedValue;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Outcome;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** Many completed orders have no actual landing, and so no duration. */
final class FewLandingsCheck implements InputCheck {
    private static final int WARN_OVER_PERCENT = 10;
    private static final int REFUSE_OVER_PERCENT = 50;
    private static final int FLIGHTS_SHOWN = 5;

    @Override
    public List<Finding> apply(InputStats input) {
        long lacking = input.summary.orderRows.of(Outcome.NO_LANDING);
        long completed = lacking + input.orders();
        if (!Limits.isOver(lacking, WARN_OVER_PERCENT, completed)) {
            return Collections.emptyList();
        }
        boolean most = completed >= Limits.MIN_ORDERS && Limits.isOver(lacking, REFUSE_OVER_PERCENT, completed);
        return Collections.singletonList(
                Finding.of(CheckCode.FEW_LANDINGS, Finding.Status.refusedIf(most), message(input, lacking, completed)));
    }

    private static String message(InputStats input, long lacking, long completed) {
        List<CountedValue> flights = input.durations.commonestFlightsWithoutLanding(FLIGHTS_SHOWN);
        return Words.share(lacking, completed) + " completed orders have no landing, most of all on "
                + Words.list(flights.stream().map(flight -> flight.value + " (" + flight.count + ")")) + ". "
                + Advice.onMissingLandings(input.summary.flightRows);
    }
}
