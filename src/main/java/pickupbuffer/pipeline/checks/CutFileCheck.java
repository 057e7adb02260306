package pickupbuffer.pipeline.checks;

import java.util.ArrayList;
import java.util.List;
import pickupbuffer.input.table.Table;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** A text file ends in the middle of a row, so more rows may be missing after it. */
final class CutFileCheck implements InputCheck {
    @Override
    public List<Finding> apply(InputStats input) {
        List<Finding> findings = new ArrayList<>();
        for (Table table : input.rows.keySet()) {
            input.scanOf(table)
                    .cutFile()
                    .ifPresent(file -> findings.add(Finding.refusal(CheckCode.CUT_FILE, message(file))));
        }
        return findings;
    }

    private static String message(String file) {
        return file + " is cut short: its last line has no end, and is not a whole row. Export it again.";
    }
}
