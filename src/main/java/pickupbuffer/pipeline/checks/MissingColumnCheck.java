package pickupbuffer.pipeline.checks;

import java.util.List;
import pickupbuffer.common.Lists;
import pickupbuffer.input.table.Table;
import pickupbuffer.rules.Outcome;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** A file lacks an optional column that would change the result. It may have the column under another name. */
final class MissingColumnCheck implements InputCheck {
    @Override
    public List<Finding> apply(InputStats input) {
        boolean hasVersions = input.summary.orderRows.of(Outcome.SUPERSEDED) > 0;
        List<String> warnings = input.scanOf(Table.ORDERS).missingColumns(hasVersions);
        return Lists.map(warnings, warning -> Finding.warning(CheckCode.MISSING_COLUMN, warning));
    }
}
