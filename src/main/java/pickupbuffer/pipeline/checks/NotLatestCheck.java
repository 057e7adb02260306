package pickupbuffer.pipeline.checks;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** A later date is published, so readers will not see this one unless they ask for it. */
final class NotLatestCheck implements ResultCheck {
    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        Optional<LocalDate> later = result.latestPublished.filter(date -> date.isAfter(input.rules.periods.asOf));
        if (!later.isPresent()) {
            return Collections.emptyList();
        }
        String message = "This date is not the latest: readers get " + later.get() + ", unless they give --as-of.";
        return Collections.singletonList(Finding.warning(CheckCode.NOT_LATEST, message));
    }
}
