package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pickupbuffer.input.table.Table;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** Some values of {@code driver_arrived} are not times. They reject no row, so they would go unnoticed. */
final class UnreadableArrivalsCheck implements InputCheck {
    @Override
    public List<Finding> apply(InputStats input) {
        Optional<String> warning = input.scanOf(Table.ORDERS).unreadableArrivals();
        if (!warning.isPresent()) {
            return Collections.emptyList();
        }
        return Collections.singletonList(Finding.warning(CheckCode.UNREADABLE_ARRIVALS, warning.get()));
    }
}
