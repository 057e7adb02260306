package pickupbuffer.pipeline.checks;

import java.util.ArrayList;
import java.util.List;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.table.Table;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** A feed says that something was deleted, but not what, so the deleted order or landing still counts. */
final class LostDeletesCheck implements InputCheck {
    private static final int MAX_PERCENT_WITHOUT_ID = 1;

    @Override
    public List<Finding> apply(InputStats input) {
        List<Finding> findings = new ArrayList<>();
        ScanStats orders = input.scanOf(Table.ORDERS);
        if (orders.deletedRowsWithoutId > 0) {
            boolean tooMany = orders.someFileHasIds()
                    && Limits.isOver(orders.deletedRowsWithoutId, MAX_PERCENT_WITHOUT_ID, orders.deletedRows);
            findings.add(Finding.of(CheckCode.LOST_DELETES, Finding.Status.refusedIf(tooMany), withoutId(orders)));
        }
        for (Table table : input.rows.keySet()) {
            input.scanOf(table)
                    .fileWithBareTombstones()
                    .ifPresent(file -> findings.add(Finding.refusal(CheckCode.LOST_DELETES, tombstones(file))));
        }
        return findings;
    }

    private static String withoutId(ScanStats orders) {
        return Words.number(orders.deletedRowsWithoutId) + " of " + Words.count(orders.deletedRows, "deleted row")
                + " had no order id, so any other rows of those orders still count. Check that --column"
                + " order_id names the"
                + " key that the feed gives for a delete.";
    }

    private static String tombstones(String file) {
        return file
                + " has lines that are only null. They are tombstones: each says that a row was deleted, but not which."
                + " Set Debezium's delete.tombstone.handling.mode to rewrite, and export the feed again.";
    }
}
