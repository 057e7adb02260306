package pickupbuffer.input.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.hadoop.Locations;
import pickupbuffer.input.catalog.ManagedTables;

/** Follows folders to their files, without hidden ones and unwanted partitions. */
final class FolderWalk {
    final SortedMap<Path, Listed> files = new TreeMap<>();
    final Set<Path> foldersRead = new HashSet<>();

    private final PartitionFilter filter;
    private final StreamingLogs logs;
    private final Configuration conf;
    private final List<Listed> snapshots = new ArrayList<>();

    FolderWalk(PartitionFilter filter, StreamingLogs logs, Configuration conf) {
        this.filter = filter;
        this.logs = logs;
        this.conf = conf;
    }

    /** The endings mark a file that {@code hadoop fs -put} or a loader such as Flume has not finished. */
    static boolean isHidden(String name) {
        return name.startsWith("_") || name.startsWith(".") || name.endsWith("._COPYING_") || name.endsWith(".tmp");
    }

    void add(Listed entry) throws IOException {
        add(entry, false);
    }

    /** Snapshots wait until all have been seen. */
    void enterLatestSnapshot(String where) throws IOException {
        Predicate<List<PartitionValue>> isLatest = filter.latestSnapshot(where);
        for (Listed snapshot : snapshots) {
            if (isLatest.test(snapshot.partitions)) {
                add(snapshot, true);
            }
        }
    }

    private void add(Listed entry, boolean inChosenSnapshot) throws IOException {
        Path path = entry.status.getPath();
        if (!inChosenSnapshot && filter.noteSnapshot(path, entry.partitions)) {
            snapshots.add(entry);
        } else if (filter.skipsAsOld(entry.partitions)) {
            return;
        } else if (entry.status.isDirectory()) {
            addChildren(entry, inChosenSnapshot);
        } else if (entry.status.getLen() > 0 && !logs.isUncommitted(path)) {
            filter.requireInSnapshot(path, entry.partitions);
            files.putIfAbsent(path, entry);
        }
    }

    private void addChildren(Listed folder, boolean inChosenSnapshot) throws IOException {
        Path path = folder.status.getPath();
        foldersRead.add(path);
        if (Links.leadsBack(path)) {
            return;
        }
        Links.refuseBroken(path, FolderWalk::isHidden);
        FileStatus[] children = Locations.fileSystem(path, conf).listStatus(path);
        for (FileStatus child : children) {
            ManagedTables.refuseIfMarker(child);
            logs.note(child);
        }
        for (FileStatus child : children) {
            if (!isHidden(child.getPath().getName())) {
                add(folder.child(child), inChosenSnapshot);
            }
        }
    }
}
