package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** The previous date could not be read, so the checks that compare with it have not seen all that they should. */
final class NotComparedCheck implements ResultCheck {
    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        if (!result.comparisonFault.isPresent()) {
            return Collections.emptyList();
        }
        String extent = result.previous.isPresent()
                ? "The previous date was compared with only in part. "
                : "No comparison was made with the previous date. ";
        return Collections.singletonList(
                Finding.warning(CheckCode.NOT_COMPARED, extent + result.comparisonFault.get()));
    }
}
