package pickupbuffer.output.records;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.RejectReason;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.ValueCount;
import pickupbuffer.common.CountedValue;
import pickupbuffer.rules.Outcome;
import pickupbuffer.summary.OutcomeCounts;
import pickupbuffer.summary.RejectGroup;
import pickupbuffer.summary.RejectedRow;

/** What became of input rows: counts by outcome, rejects, and counted values. Summaries and scratch files hold them. */
public final class RowRecords {
    private RowRecords() {}

    public static RowCounts toRecord(OutcomeCounts counts) {
        RowCounts record = new RowCounts();
        record.setRead(counts.read());
        record.setExcluded(counts.of(Outcome.EXCLUDED));
        record.setNoFlight(counts.of(Outcome.NO_FLIGHT));
        record.setRejected(counts.of(Outcome.REJECTED));
        record.setOutsideWindow(counts.of(Outcome.OUTSIDE_WINDOW));
        record.setSuperseded(counts.of(Outcome.SUPERSEDED));
        record.setNotCompleted(counts.of(Outcome.NOT_COMPLETED));
        record.setNoLanding(counts.of(Outcome.NO_LANDING));
        record.setTooShort(counts.of(Outcome.TOO_SHORT));
        record.setTooLong(counts.of(Outcome.TOO_LONG));
        record.setUsed(counts.of(Outcome.USED));
        return record;
    }

    public static Reject toRecord(RejectedRow row) {
        Reject record = new Reject();
        record.setInput(row.table);
        record.setFile(row.file);
        record.setPlace(row.place);
        record.setColumnName(row.column.orElse(null));
        record.setValue(row.value);
        record.setReason(row.reason);
        return record;
    }

    public static RejectReason toRecord(RejectGroup group) {
        return new RejectReason(group.count, toRecord(group.example));
    }

    public static ValueCount toRecord(CountedValue seen) {
        return new ValueCount(seen.value, seen.count);
    }

    public static OutcomeCounts toCounts(RowCounts record) {
        Map<Outcome, Long> rows = new EnumMap<>(Outcome.class);
        rows.put(Outcome.EXCLUDED, record.getExcluded());
        rows.put(Outcome.NO_FLIGHT, record.getNoFlight());
        rows.put(Outcome.REJECTED, record.getRejected());
        rows.put(Outcome.OUTSIDE_WINDOW, record.getOutsideWindow());
        rows.put(Outcome.SUPERSEDED, record.getSuperseded());
        rows.put(Outcome.NOT_COMPLETED, record.getNotCompleted());
        rows.put(Outcome.NO_LANDING, record.getNoLanding());
        rows.put(Outcome.TOO_SHORT, record.getTooShort());
        rows.put(Outcome.TOO_LONG, record.getTooLong());
        rows.put(Outcome.USED, record.getUsed());
        return new OutcomeCounts(rows::get);
    }

    public static RejectedRow toRejectedRow(Reject record) {
        return new RejectedRow(
                record.getInput(),
                record.getFile(),
                record.getPlace(),
                Optional.ofNullable(record.getColumnName()),
                record.getValue(),
                record.getReason());
    }

    public static RejectGroup toRejectGroup(RejectReason record) {
        return new RejectGroup(record.getCount(), toRejectedRow(record.getExample()));
    }

    public static CountedValue toCountedValue(ValueCount record) {
        return new CountedValue(record.getValue(), record.getCount());
    }
}
