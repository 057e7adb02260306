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
import java.util.regex.Pattern;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.avro.FileFault;
import pickupbuffer.avro.LateKey;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.formats.BatchReader;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.RejectGroup;
import pickupbuffer.summary.RejectedRow;

/** What reading one table shows, besides its rows. The tasks' statistics add up to those of the whole input. */
public final class ScanStats {

    private static final Pattern FLIGHT_STATUS = Pattern.compile(".*(status|状态).*|(flight)?state|(is)?diverted");

    /** The first that was seen of each kind: a file's name, a masked value or a description. */
    public final Map<ExampleKind, String> examples = new EnumMap<>(ExampleKind.class);

    public final DateOrderClues clues = new DateOrderClues(examples);
    public final List<FileFault> faults = new ArrayList<>();
    public final Set<LateKey> lateKeys = new LinkedHashSet<>();
    public final ValueCounts noFlightValues = new ValueCounts();

    /** Scheduled landings that are instants, less those that are clock readings. */
    public long instantsOverReadings;

    public long deletedRows;
    public long deletedRowsWithoutId;

    /** By column and reason. */
    private final Map<String, RejectGroup> rejects = new TreeMap<>();

    private long firstEpochDay = Long.MAX_VALUE;
    private long lastEpochDay = Long.MIN_VALUE;

    /** A fault in a split may only mean that the split starts inside a quoted cell. A whole file's fault is certain. */
    public void addFault(PlannedPart part, UnusableInputException fault) {
        boolean whole = part.getStart() == 0 && part.getEnd() >= part.getFile().getLength();
        faults.add(new FileFault(part.getFile().getPath(), whole, fault.getMessage()));
    }

    /** Commonest first. */
    public List<RejectGroup> rejects() {
        List<RejectGroup> sorted = new ArrayList<>(rejects.values());
        sorted.sort(Comparator.comparingLong(group -> -group.count));
        return sorted;
    }

    /** A file whose last line has no end, and is not a whole row. */
    public Optional<String> cutFile() {
        return Optional.ofNullable(examples.get(ExampleKind.CUT_FILE));
    }

    /** In words, how landings and pickups differ, if some row has an instant in one and a local time in the other. */
    public Optional<String> mixedTimeKinds() {
        return Optional.ofNullable(examples.get(ExampleKind.MIXED_TIME_KINDS));
    }

    /** Whether some time is before 01:00 or after 12:59, which a 12-hour clock never shows. */
    public boolean sawTimeOutside12Hours() {
        return examples.containsKey(ExampleKind.TIME_OUTSIDE_12_HOURS);
    }

    public boolean landingsAreMostlyInstants() {
        return instantsOverReadings > 0;
    }

    public boolean everyFileHasIds() {
        return !examples.containsKey(ExampleKind.FILE_WITHOUT_IDS);
    }

    public boolean someFileHasIds() {
        return examples.containsKey(ExampleKind.FILE_WITH_IDS);
    }

    /** A JSON file with tombstones, if no file of the table can say which row was deleted. */
    public Optional<String> fileWithBareTombstones() {
        return Optional.ofNullable(examples.get(ExampleKind.FILE_WITH_NULL_LINES))
                .filter(file -> !examples.containsKey(ExampleKind.FILE_WITH_DELETES));
    }

    /** The quoted names of some file's columns that no option makes us read. */
    public Optional<String> unreadColumns() {
        return Optional.ofNullable(examples.get(ExampleKind.UNREAD_COLUMNS));
    }

    /** One of those that seems to say whether a flight has really landed. */
    public Optional<String> unreadFlightStatus() {
        return Optional.ofNullable(examples.get(ExampleKind.UNREAD_FLIGHT_STATUS));
    }

    /** Why a part of a file could not be read, if one could not. */
    public Optional<String> firstFault() {
        return faults.stream().findFirst().map(FileFault::getMessage);
    }

    /** The dates that the rows cover. */
    public Optional<Window> days() {
        return firstEpochDay <= lastEpochDay
                ? Optional.of(Window.ofEpochDays(firstEpochDay, lastEpochDay))
                : Optional.empty();
    }

    /** A JSON file may leave a needed column out, as long as some file has them all. */
    public boolean everyFileLacksAColumn() {
        return !examples.containsKey(ExampleKind.FILE_WITH_ALL_COLUMNS)
                && examples.containsKey(ExampleKind.MISSING_COLUMNS);
    }

    public void requireAllColumns() {
        if (everyFileLacksAColumn()) {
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

    void addColumns(BatchReader reader) {
        lateKeys.addAll(reader.lateKeys());
        Optional<String> lack = reader.columns().whatItLacks(reader.file(), true);
        examples.put(
                lack.isPresent() ? ExampleKind.MISSING_COLUMNS : ExampleKind.FILE_WITH_ALL_COLUMNS, lack.orElse(""));
        Function<Column, String> ifMissing = column -> reader.batch().has(column) ? null : reader.file();
        examples.computeIfAbsent(ExampleKind.FILE_WITHOUT_IDS, kind -> ifMissing.apply(Column.ORDER_ID));
        examples.computeIfAbsent(ExampleKind.FILE_WITHOUT_STATUS, kind -> ifMissing.apply(Column.STATUS));
        examples.computeIfAbsent(ExampleKind.FILE_WITHOUT_UPDATES, kind -> ifMissing.apply(Column.UPDATED_AT));
        if (reader.batch().has(Column.ORDER_ID)) {
            examples.putIfAbsent(ExampleKind.FILE_WITH_IDS, reader.file());
        }
        if (reader.batch().has(Column.DELETED) || reader.batch().has(Column.CHANGE_TYPE)) {
            examples.putIfAbsent(ExampleKind.FILE_WITH_DELETES, reader.file());
        }
        addUnread(reader.columns().unread());
    }

    private void addUnread(List<String> names) {
        if (!names.isEmpty()) {
            examples.putIfAbsent(
                    ExampleKind.UNREAD_COLUMNS, Words.list(names.stream().map(Quoting::quoted)));
        }
        names.stream()
                .filter(name -> FLIGHT_STATUS.matcher(Header.plainName(name)).matches())
                .findFirst()
                .ifPresent(name -> examples.putIfAbsent(ExampleKind.UNREAD_FLIGHT_STATUS, name));
    }

    public void addDay(long epochDay) {
        if (epochDay != Times.NONE) {
            firstEpochDay = Math.min(firstEpochDay, epochDay);
            lastEpochDay = Math.max(lastEpochDay, epochDay);
        }
    }

    public void addRejects(RejectGroup group) {
        addRejects(group.example.column.orElse(null), group.example.reason, group.count, () -> group.example);
    }

    /** The example is asked for only once for each reason, since finding its line can take a moment. */
    void addRejects(String column, String reason, long count, Supplier<RejectedRow> example) {
        rejects.compute(
                column + ": " + reason,
                (key, earlier) -> earlier == null
                        ? new RejectGroup(count, example.get())
                        : new RejectGroup(earlier.count + count, earlier.example));
    }

    private void warn(ExampleKind kind, Column column, String effect, List<String> warnings) {
        if (examples.containsKey(kind)) {
            warnings.add(examples.get(kind) + " has no " + column + " column, so " + effect
                    + ". If it has one under another name, give --column " + column + "=YOUR_NAME.");
        }
    }
}
