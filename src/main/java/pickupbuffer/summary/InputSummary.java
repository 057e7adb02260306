package pickupbuffer.summary;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pickupbuffer.common.CountedValue;
import pickupbuffer.rules.Window;

/** What became of a run's input. */
public final class InputSummary {
    public static final InputSummary NONE = new InputSummary(
            OutcomeCounts.NONE,
            Optional.empty(),
            Collections.emptyList(),
            Collections.emptyList(),
            Optional.empty(),
            Optional.empty(),
            Collections.emptyList(),
            Waits.NONE);

    public final OutcomeCounts orderRows;

    /** Empty without a flights table. */
    public final Optional<OutcomeCounts> flightRows;

    /** The orders' first, and the commonest first in each table. */
    public final List<RejectGroup> rejects;

    /** The commonest values that are no flight number, masked. */
    public final List<CountedValue> noFlightValues;

    /** The dates that the orders cover, inside the window or not. */
    public final Optional<Window> dates;

    public final Optional<LocalDate> newestUsedDate;

    /** In order of their codes. */
    public final List<DestinationOrders> destinations;

    public final Waits waits;

    public InputSummary(
            OutcomeCounts orderRows,
            Optional<OutcomeCounts> flightRows,
            List<RejectGroup> rejects,
            List<CountedValue> noFlightValues,
            Optional<Window> dates,
            Optional<LocalDate> newestUsedDate,
            List<DestinationOrders> destinations,
            Waits waits) {
        this.orderRows = orderRows;
        this.flightRows = flightRows;
        this.rejects = Collections.unmodifiableList(new ArrayList<>(rejects));
        this.noFlightValues = Collections.unmodifiableList(new ArrayList<>(noFlightValues));
        this.dates = dates;
        this.newestUsedDate = newestUsedDate;
        this.destinations = Collections.unmodifiableList(new ArrayList<>(destinations));
        this.waits = waits;
    }
}
