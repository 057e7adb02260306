package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import pickupbuffer.common.text.Words;
import pickupbuffer.config.RunSettings;
import pickupbuffer.input.table.Table;
import pickupbuffer.rules.Outcome;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.OutcomeCounts;
import pickupbuffer.summary.RejectGroup;

/** More of a table's rows are rejected than {@code --max-rejected} allows. */
final class TooManyRejectsCheck implements InputCheck {
    private static final int EXAMPLES_SHOWN = 5;

    @Override
    public List<Finding> apply(InputStats input) {
        BigDecimal maxPercent = input.settings.get(RunSettings.MAX_REJECTED);
        List<Finding> findings = new ArrayList<>();
        input.rows.forEach((table, rows) -> {
            BigDecimal allowed = maxPercent.movePointLeft(2).multiply(BigDecimal.valueOf(relevant(rows)));
            if (BigDecimal.valueOf(rows.of(Outcome.REJECTED)).compareTo(allowed) > 0) {
                String message = message(table, rows, maxPercent)
                        + examples(input.scanOf(table).rejects());
                findings.add(Finding.refusal(CheckCode.TOO_MANY_REJECTS, message));
            }
        });
        return findings;
    }

    /** Rows that would not have counted anyway do not dilute the share. */
    private static long relevant(OutcomeCounts rows) {
        return rows.read() - rows.of(Outcome.EXCLUDED) - rows.of(Outcome.NO_FLIGHT) - rows.of(Outcome.OUTSIDE_WINDOW);
    }

    private static String message(Table table, OutcomeCounts rows, BigDecimal maxPercent) {
        long rejected = rows.of(Outcome.REJECTED);
        return Words.number(rejected) + " of " + Words.number(relevant(rows)) + " rows of the " + table + " ("
                + Words.percent(rejected, relevant(rows)) + "%) were rejected, above the " + maxPercent.toPlainString()
                + "% that --max-rejected allows:";
    }

    private static String examples(List<RejectGroup> rejects) {
        return rejects.stream()
                .limit(EXAMPLES_SHOWN)
                .map(group -> "\n  " + group.describe())
                .collect(joining());
    }
}
