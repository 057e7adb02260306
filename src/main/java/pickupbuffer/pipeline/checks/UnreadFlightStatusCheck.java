package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Table;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** The flights table has a status that is not read, so an estimate or a diversion may pass for a landing. */
final class UnreadFlightStatusCheck implements InputCheck {
    @Override
    public List<Finding> apply(InputStats input) {
        if (!input.rows.containsKey(Table.FLIGHTS)) {
            return Collections.emptyList();
        }
        return input.scanOf(Table.FLIGHTS)
                .unreadFlightStatus()
                .map(column ->
                        Collections.singletonList(Finding.warning(CheckCode.UNREAD_FLIGHT_STATUS, message(column))))
                .orElse(Collections.emptyList());
    }

    private static String message(String column) {
        return "The flights table's column " + Quoting.quoted(column)
                + " is not read, so every actual_landing counts as a"
                + " landing. If estimates or diversions have one too, leave them out with --flights-where COLUMN!=A,B.";
    }
}
