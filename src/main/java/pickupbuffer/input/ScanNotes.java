package pickupbuffer.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.ObjectUtils;
import pickupbuffer.avro.FileFault;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.RejectReason;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.input.files.RowReader;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.problem.Quoting;
import pickupbuffer.rules.Times;

/** What a reader notices in one table besides its rows. Tasks' notes add up to those of the whole input. */
public final class ScanNotes {
    private static final int VALUES_REPORTED = 100;

    private final Table table;
    private final DateOrderClues clues = new DateOrderClues();
    private final List<FileFault> faults = new ArrayList<>();
    private final Map<String, RejectReason> reasons = new TreeMap<>();
    private final ValueCounts noFlightValues = new ValueCounts();
    private long firstDay = Long.MAX_VALUE;
    private long lastDay = Long.MIN_VALUE;
    private String fileWithoutIds;
    private String fileWithoutStatus;

    public ScanNotes(Table table) {
        this.table = table;
    }

    public DateOrderClues clues() {
        return clues;
    }

    public void noteFault(FileFault fault) {
        faults.add(fault);
    }

    public void add(ScanReport other) {
        clues.add(other.getDateClues());
        faults.addAll(other.getFaults());
        other.getRejectReasons().forEach(reason -> noteRejects(reason.getExample(), reason.getCount()));
        other.getNoFlightValues().forEach(value -> noFlightValues.add(value.getValue(), value.getCount()));
        firstDay = Math.min(firstDay, other.getFirstDay());
        lastDay = Math.max(lastDay, other.getLastDay());
        fileWithoutIds = ObjectUtils.firstNonNull(fileWithoutIds, other.getFileWithoutIds());
        fileWithoutStatus = ObjectUtils.firstNonNull(fileWithoutStatus, other.getFileWithoutStatus());
    }

    /** Reasons and values come commonest first. */
    public ScanReport report() {
        List<RejectReason> commonest = new ArrayList<>(reasons.values());
        commonest.sort(Comparator.comparingLong(RejectReason::getCount).reversed());
        return new ScanReport(
                table.toString(),
                clues.stored(),
                faults,
                commonest,
                noFlightValues.commonest(VALUES_REPORTED),
                firstDay,
                lastDay,
                fileWithoutIds,
                fileWithoutStatus);
    }

    /** A column under another name would otherwise go unnoticed, and change the result. */
    public static List<String> warnings(ScanReport orders) {
        List<String> warnings = new ArrayList<>();
        if (orders.getFileWithoutIds() != null) {
            warnings.add(
                    orders.getFileWithoutIds()
                            + " has no order_id column, so each of its rows counts as an order. If it has one under another name, give --column order_id=YOUR_NAME.");
        }
        if (orders.getFileWithoutStatus() != null) {
            warnings.add(
                    orders.getFileWithoutStatus()
                            + " has no status column, so each of its rows with a pickup time counts as completed. If it has one under another name, give --column status=YOUR_NAME.");
        }
        return warnings;
    }

    void noteColumns(RowReader reader) {
        if (fileWithoutIds == null && !reader.row().has(Column.ORDER_ID)) {
            fileWithoutIds = reader.file();
        }
        if (fileWithoutStatus == null && !reader.row().has(Column.STATUS)) {
            fileWithoutStatus = reader.file();
        }
    }

    void noteDay(long day) {
        if (day != Times.NONE) {
            firstDay = Math.min(firstDay, day);
            lastDay = Math.max(lastDay, day);
        }
    }

    void noteNoFlight(Cell value) {
        noFlightValues.add(Quoting.shortened(value), 1);
    }

    void noteRejects(Reject example, long count) {
        RejectReason reason = reasons.computeIfAbsent(
                example.getColumnName() + ": " + example.getReason(), unused -> new RejectReason(0L, example));
        reason.setCount(reason.getCount() + count);
    }
}
