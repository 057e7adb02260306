package pickupbuffer.input.plan;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.rules.Window;

/** Chooses a table's partitions by their values: none that is too old, and of daily snapshots only the latest. */
final class PartitionFilter {
    int skipped;
    private final TableDescription description;
    private final Window window;
    private final String where;

    /** For each snapshot's date, how to list its files. */
    private final NavigableMap<String, List<IORunnable>> snapshots = new TreeMap<>(
            Comparator.<String>comparingLong(value -> Partitions.days(value).get().firstEpochDay)
                    .thenComparing(Comparator.naturalOrder()));

    private boolean snapshotChosen;
    private boolean sawPartitionColumn;

    PartitionFilter(TableDescription description, Window window) {
        this.description = description;
        this.window = window;
        where = description.paths.stream().map(TableName::display).collect(joining(", "));
    }

    /** Lists a file or folder unless it is too old. A snapshot waits until all snapshots have been seen. */
    void visit(Path path, List<PartitionValue> partitions, IORunnable list) throws IOException {
        Optional<String> snapshot = Partitions.valueOf(description.snapshotColumn, partitions);
        Optional<String> date = Partitions.valueOf(description.partitionColumn, partitions);
        Optional<Window> days = date.flatMap(Partitions::days);
        sawPartitionColumn |= date.isPresent();
        if (snapshot.isPresent() && !snapshotChosen) {
            if (!Partitions.days(snapshot.get()).isPresent()) {
                throw new UnusableInputException(Locations.display(path) + " is a snapshot, but "
                        + Quoting.quoted(snapshot.get()) + " is not a date such as 2024-03-31. Rename or move it.");
            }
            snapshots
                    .computeIfAbsent(snapshot.get(), unused -> new ArrayList<>())
                    .add(() -> visit(path, partitions, list));
        } else if (days.isPresent() && days.get().lastEpochDay < oldestDay()) {
            skipped++;
        } else {
            list.run();
        }
    }

    /** The latest that is not after the as-of date. */
    void listLatestSnapshot() throws IOException {
        snapshotChosen = true;
        skipped += Math.max(0, snapshots.size() - 1);
        for (String date : snapshots.descendingKeySet()) {
            if (Partitions.days(date).get().firstEpochDay <= window.lastEpochDay + 1) {
                IOConsumer.forEach(snapshots.get(date), IORunnable::run);
                return;
            }
        }
        if (!snapshots.isEmpty()) {
            throw new UnusableInputException("Every snapshot of " + where + " is from after "
                    + window.last().plusDays(1) + ". Give a later --as-of.");
        }
    }

    /** Refuses a file that lies beside the snapshots: reading it and skipping it could both be wrong. */
    void requireInSnapshot(Path file, List<PartitionValue> partitions) {
        if (description.snapshotColumn.isPresent()
                && !Partitions.valueOf(description.snapshotColumn, partitions).isPresent()) {
            throw notPartitioned(
                    description.settings.snapshotColumn, description.snapshotColumn.get(), Locations.display(file));
        }
    }

    void requireSome(boolean anyFile) {
        if (!anyFile && skipped > 0 && snapshots.isEmpty()) {
            throw new UnusableInputException(
                    "Every partition of " + where + " is from before " + LocalDate.ofEpochDay(oldestDay())
                            + ". Give an earlier --as-of, or newer " + description.table + ".");
        }
        if (!anyFile) {
            String what = (snapshots.isEmpty() ? "" : "the latest snapshot of ") + where;
            throw new UnusableInputException(
                    "The input is empty: " + what + " holds no " + description.table + ". Check the"
                            + " export that writes it. Names that start with _ or . are skipped, and a pipe cannot be"
                            + " read.");
        }
        if (description.partitionColumn.isPresent() && !sawPartitionColumn) {
            throw notPartitioned(description.settings.partitionColumn, description.partitionColumn.get(), where);
        }
    }

    private long oldestDay() {
        return window.firstEpochDay - Window.SLACK_DAYS;
    }

    private static WrongSettingException notPartitioned(Setting<String> option, String column, String where) {
        return new WrongSettingException(option + " is " + Quoting.quoted(column) + ", but no folder or Iceberg"
                + " partition of " + where + " has a date by that name. Correct the name, or leave the option out.");
    }
}
