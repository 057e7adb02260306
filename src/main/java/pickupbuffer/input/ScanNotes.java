package pickupbuffer.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.ObjectUtils;
import pickupbuffer.avro.FileFault;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.RejectReason;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.input.files.ChangedFileException;
import pickupbuffer.input.files.RowReader;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.CellMemo;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.problem.Masking;
import pickupbuffer.problem.Quoting;
import pickupbuffer.problem.UnusableInputException;
import pickupbuffer.rules.Times;
import pickupbuffer.summary.ValueCounts;

/** What a reader notices in one table besides its rows. Tasks' notes add up to those of the whole input. */
public final class ScanNotes {
    private static final int VALUES_REPORTED = 100;

    private final Table table;
    private final DateOrderClues clues = new DateOrderClues();
    private final List<FileFault> faults = new ArrayList<>();
    private final Map<String, RejectReason> reasons = new TreeMap<>();
    private final ValueCounts noFlightValues = new ValueCounts();
    private final CellMemo<String> masked = new CellMemo<>(Masking::of);
    private long firstDay = Long.MAX_VALUE;
    private long lastDay = Long.MIN_VALUE;
    private String fileWithoutIds;
    private String fileWithoutStatus;
    private String fileWithoutUpdates;
    private String unreadableArrival;
    private boolean sawAllColumns;
    private String lackingColumns;
    private String cutFile;
    private String mixedKinds;
    private long instantsOverReadings;

    public ScanNotes(Table table) {
        this.table = table;
    }

    public DateOrderClues clues() {
        return clues;
    }

    /** A fault in a split may be only a bad cut. A fault in a whole file is the file's. */
    public void noteFault(PlannedPart part, UnusableInputException fault) {
        boolean whole = part.getStart() == 0 && part.getEnd() >= part.getFile().getLength();
        faults.add(new FileFault(
                part.getFile().getPath(), whole || fault instanceof ChangedFileException, fault.getMessage()));
    }

    public void add(ScanReport other) {
        clues.add(other.getDateClues());
        faults.addAll(other.getFaults());
        other.getRejectReasons()
                .forEach(reason -> noteRejects(
                        reason.getExample().getColumnName(),
                        reason.getExample().getReason(),
                        reason.getCount(),
                        reason::getExample));
        other.getNoFlightValues().forEach(value -> noFlightValues.add(value.getValue(), value.getCount()));
        firstDay = Math.min(firstDay, other.getFirstDay());
        lastDay = Math.max(lastDay, other.getLastDay());
        fileWithoutIds = ObjectUtils.firstNonNull(fileWithoutIds, other.getFileWithoutIds());
        fileWithoutStatus = ObjectUtils.firstNonNull(fileWithoutStatus, other.getFileWithoutStatus());
        fileWithoutUpdates = ObjectUtils.firstNonNull(fileWithoutUpdates, other.getFileWithoutUpdates());
        unreadableArrival = ObjectUtils.firstNonNull(unreadableArrival, other.getUnreadableArrival());
        sawAllColumns |= other.getSawAllColumns();
        cutFile = ObjectUtils.firstNonNull(cutFile, other.getCutFile());
        mixedKinds = ObjectUtils.firstNonNull(mixedKinds, other.getMixedKinds());
        instantsOverReadings += other.getInstantsOverReadings();
        lackingColumns = ObjectUtils.firstNonNull(lackingColumns, other.getLackingColumns());
    }

    public void requireAllColumns() {
        if (!sawAllColumns && lackingColumns != null) {
            throw new UnusableInputException(lackingColumns);
        }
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
                fileWithoutStatus,
                fileWithoutUpdates,
                unreadableArrival,
                sawAllColumns,
                lackingColumns,
                cutFile,
                mixedKinds,
                instantsOverReadings);
    }

    /** A column under another name would otherwise go unnoticed, and change the result. */
    public static List<String> warnings(ScanReport orders, boolean hasVersions) {
        List<String> warnings = new ArrayList<>();
        warnOfMissing(Column.ORDER_ID, orders.getFileWithoutIds(), "each of its rows counts as an order", warnings);
        warnOfMissing(
                Column.STATUS,
                orders.getFileWithoutStatus(),
                "each of its rows with a pickup time counts as completed",
                warnings);
        warnOfMissing(
                Column.UPDATED_AT,
                hasVersions ? orders.getFileWithoutUpdates() : null,
                "an order's completed version wins even if it was cancelled later",
                warnings);
        if (orders.getUnreadableArrival() != null) {
            warnings.add("Some values of driver_arrived name no time, and count as empty. For example "
                    + Quoting.quoted(orders.getUnreadableArrival()) + ".");
        }
        return warnings;
    }

    private static void warnOfMissing(Column column, String file, String effect, List<String> warnings) {
        if (file != null) {
            warnings.add(file + " has no " + column + " column, so " + effect
                    + ". If it has one under another name, give --column " + column + "=YOUR_NAME.");
        }
    }

    void noteColumns(RowReader reader) {
        Optional<String> lack = reader.columns().whatItLacks(reader.file(), true);
        sawAllColumns |= !lack.isPresent();
        lackingColumns = lack.orElse(lackingColumns);
        Function<Column, String> ifLacking = column -> reader.row().has(column) ? null : reader.file();
        fileWithoutIds = ObjectUtils.firstNonNull(fileWithoutIds, ifLacking.apply(Column.ORDER_ID));
        fileWithoutStatus = ObjectUtils.firstNonNull(fileWithoutStatus, ifLacking.apply(Column.STATUS));
        fileWithoutUpdates = ObjectUtils.firstNonNull(fileWithoutUpdates, ifLacking.apply(Column.UPDATED_AT));
    }

    void noteUnreadableArrival(Cell value) {
        if (unreadableArrival == null) {
            unreadableArrival = Masking.of(value);
        }
    }

    void noteDay(long day) {
        if (day != Times.NONE) {
            firstDay = Math.min(firstDay, day);
            lastDay = Math.max(lastDay, day);
        }
    }

    void noteNoFlight(Cell value) {
        noFlightValues.add(masked.of(value), 1);
    }

    void noteCut(String file) {
        cutFile = file;
    }

    void noteScheduled(Cell time) {
        instantsOverReadings += time.kind() == Cell.Kind.CLOCK_READING ? -1 : 1;
    }

    void noteMixedKinds(Supplier<String> words) {
        if (mixedKinds == null) {
            mixedKinds = words.get();
        }
    }

    /** The example is asked for only once for each reason, since finding its line can take a moment. */
    void noteRejects(String column, String why, long count, Supplier<Reject> example) {
        RejectReason reason =
                reasons.computeIfAbsent(column + ": " + why, unused -> new RejectReason(0L, example.get()));
        reason.setCount(reason.getCount() + count);
    }
}
