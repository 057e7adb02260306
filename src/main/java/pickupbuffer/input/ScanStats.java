package pickupbuffer.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import pickupbuffer.avro.Example;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.avro.FileFault;
import pickupbuffer.avro.LateKey;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.RejectReason;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.avro.ValueCount;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.formats.RowReader;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** What reading one table shows, besides its rows. The tasks' statistics add up to those of the whole input. */
public final class ScanStats {
    private static final int VALUES_REPORTED = 100;

    /** The first that was seen of each kind: a file's name, a masked value or a description. */
    public final Map<ExampleKind, String> examples = new EnumMap<>(ExampleKind.class);

    public final DateOrderClues clues = new DateOrderClues(examples);
    public final List<FileFault> faults = new ArrayList<>();
    public final Set<LateKey> lateKeys = new LinkedHashSet<>();
    public final ValueCounts noFlightValues = new ValueCounts();

    /** Scheduled landings that are instants, less those that are clock readings. */
    public long instantsOverReadings;

    private final Table table;
    private final Map<String, RejectReason> reasons = new TreeMap<>();
    private long firstDay = Long.MAX_VALUE;
    private long lastDay = Long.MIN_VALUE;

    public ScanStats(Table table) {
        this.table = table;
    }

    /** A fault in a split may only mean that the split starts inside a quoted cell. A whole file's fault is certain. */
    public void addFault(PlannedPart part, UnusableInputException fault) {
        boolean whole = part.getStart() == 0 && part.getEnd() >= part.getFile().getLength();
        faults.add(new FileFault(part.getFile().getPath(), whole, fault.getMessage()));
    }

    public void add(ScanReport other) {
        other.getExamples().forEach(example -> examples.putIfAbsent(example.getKind(), example.getText()));
        faults.addAll(other.getFaults());
        lateKeys.addAll(other.getLateKeys());
        for (RejectReason reason : other.getRejectReasons()) {
            Reject example = reason.getExample();
            addRejects(example.getColumnName(), example.getReason(), reason.getCount(), () -> example);
        }
        other.getNoFlightValues().forEach(value -> noFlightValues.add(value.getValue(), value.getCount()));
        firstDay = Math.min(firstDay, other.getFirstDay());
        lastDay = Math.max(lastDay, other.getLastDay());
        instantsOverReadings += other.getInstantsOverReadings();
    }

    public ScanReport report() {
        List<Example> stored = new ArrayList<>();
        examples.forEach((kind, text) -> stored.add(new Example(kind, text)));
        List<ValueCount> values = noFlightValues.commonest(VALUES_REPORTED);
        List<LateKey> late = new ArrayList<>(lateKeys);
        return new ScanReport(
                table.name(), stored, faults, late, rejectReasons(), values, firstDay, lastDay, instantsOverReadings);
    }

    /** Commonest first. */
    public List<RejectReason> rejectReasons() {
        List<RejectReason> sorted = new ArrayList<>(reasons.values());
        sorted.sort(Comparator.comparingLong(reason -> -reason.getCount()));
        return sorted;
    }

    /** The dates that the rows cover. */
    public Optional<Window> days() {
        return firstDay <= lastDay ? Optional.of(new Window(firstDay, lastDay)) : Optional.empty();
    }

    /** A JSON file may leave a needed column out, as long as some file has them all. */
    public void requireAllColumns() {
        if (!examples.containsKey(ExampleKind.FILE_WITH_ALL_COLUMNS)
                && examples.containsKey(ExampleKind.MISSING_COLUMNS)) {
            throw new UnusableInputException(examples.get(ExampleKind.MISSING_COLUMNS));
        }
    }

    /** A column under another name would otherwise go unnoticed, and change the result. */
    public List<String> missingColumns(boolean hasVersions) {
        List<String> warnings = new ArrayList<>();
        warn(ExampleKind.FILE_WITHOUT_IDS, Column.ORDER_ID, "each of its rows counts as an order", warnings);
        String noStatus = "each of its rows with a pickup time counts as completed";
        warn(ExampleKind.FILE_WITHOUT_STATUS, Column.STATUS, noStatus, warnings);
        if (hasVersions) {
            String noUpdates = "an order's completed version wins even if it was cancelled later";
            warn(ExampleKind.FILE_WITHOUT_UPDATES, Column.UPDATED_AT, noUpdates, warnings);
        }
        return warnings;
    }

    public Optional<String> unreadableArrivals() {
        return Optional.ofNullable(examples.get(ExampleKind.UNREADABLE_ARRIVAL))
                .map(value -> "Some values of driver_arrived name no time, and count as empty. For example "
                        + Quoting.quoted(value) + ".");
    }

    void addColumns(RowReader reader) {
        lateKeys.addAll(reader.lateKeys());
        Optional<String> lack = reader.columns().whatItLacks(reader.file(), true);
        examples.put(
                lack.isPresent() ? ExampleKind.MISSING_COLUMNS : ExampleKind.FILE_WITH_ALL_COLUMNS, lack.orElse(""));
        Function<Column, String> ifMissing = column -> reader.row().has(column) ? null : reader.file();
        examples.computeIfAbsent(ExampleKind.FILE_WITHOUT_IDS, kind -> ifMissing.apply(Column.ORDER_ID));
        examples.computeIfAbsent(ExampleKind.FILE_WITHOUT_STATUS, kind -> ifMissing.apply(Column.STATUS));
        examples.computeIfAbsent(ExampleKind.FILE_WITHOUT_UPDATES, kind -> ifMissing.apply(Column.UPDATED_AT));
    }

    void addDay(long day) {
        if (day != Times.NONE) {
            firstDay = Math.min(firstDay, day);
            lastDay = Math.max(lastDay, day);
        }
    }

    /** The example is asked for only once for each reason, since finding its line can take a moment. */
    void addRejects(String column, String why, long count, Supplier<Reject> example) {
        RejectReason reason =
                reasons.computeIfAbsent(column + ": " + why, unused -> new RejectReason(0L, example.get()));
        reason.setCount(reason.getCount() + count);
    }

    private void warn(ExampleKind kind, Column column, String effect, List<String> warnings) {
        if (examples.containsKey(kind)) {
            warnings.add(examples.get(kind) + " has no " + column + " column, so " + effect
                    + ". If it has one under another name, give --column " + column + "=YOUR_NAME.");
        }
    }
}
