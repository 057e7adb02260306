package pickupbuffer.output;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;

/**
 * Removes what failed, replaced and withdrawn runs left, after seven days. It touches only what is named as runs are.
 */
public final class Cleaner {
    private static final Duration KEPT = Duration.ofDays(7);

    private final OutputFolder output;
    private final long cutoffMillis = Instant.now().minus(KEPT).toEpochMilli();

    public Cleaner(OutputFolder output) {
        this.output = output;
    }

    public void removeLeftovers() throws IOException {
        Map<RunId, List<FileStatus>> datasets = new HashMap<>();
        for (Dataset kind : Dataset.values()) {
            runsIn(output.datasetRoot(kind), true)
                    .forEach((run, folder) -> datasets.computeIfAbsent(run, unused -> new ArrayList<>())
                            .add(folder));
        }
        Map<RunId, FileStatus> marks = runsIn(output.retiredRoot(), false);
        Map<LocalDate, Long> runsOfDate = datasets.keySet().stream().collect(groupingBy(RunId::asOf, counting()));
        for (Map.Entry<RunId, List<FileStatus>> run : datasets.entrySet()) {
            FileStatus mark = marks.get(run.getKey());
            if (mayBePublished(
                    run.getKey(), mark == null && runsOfDate.get(run.getKey().asOf()) == 1)) {
                continue;
            }
            if (mark == null) {
                output.fileSystem
                        .create(new Path(output.retiredRoot(), run.getKey().folderName()))
                        .close();
            } else if (mark.getModificationTime() >= cutoffMillis) {
                marks.remove(run.getKey());
            } else {
                for (FileStatus folder : run.getValue()) {
                    output.delete(folder.getPath());
                }
            }
        }
        // What is left marks a run that has just gone, or one that was seen in the middle of its publishing.
        for (FileStatus mark : marks.values()) {
            output.delete(mark.getPath());
        }
        for (FileStatus scratch : runsIn(output.scratchRoot(), true).values()) {
            if (lastChange(scratch) < cutoffMillis) {
                output.delete(scratch.getPath());
            }
        }
    }

    /** In any doubt, the files stay. Most dates have had one run, and their file need not be opened. */
    private boolean mayBePublished(RunId run, boolean onlyRunOfItsDate) throws IOException {
        try {
            return onlyRunOfItsDate
                    ? output.fileSystem.exists(output.buffersFile(run.asOf()))
                    : output.publishedRun(run.asOf()).map(run::equals).orElse(false);
        } catch (UnusableInputException damagedOrNewer) {
            return true;
        }
    }

    /** Goes by its files, since a folder in an object store has no time. */
    private long lastChange(FileStatus entry) throws IOException {
        List<FileStatus> inside;
        try {
            inside = entry.isDirectory() ? output.list(entry.getPath()) : Collections.emptyList();
        } catch (FileNotFoundException stillAtWork) {
            return Long.MAX_VALUE;
        }
        long latest = entry.isFile()
                        || (inside.isEmpty() && entry.getPath().getParent().equals(output.scratchRoot()))
                ? entry.getModificationTime()
                : Long.MIN_VALUE;
        for (int i = 0; i < inside.size() && latest < cutoffMillis; i++) {
            latest = Math.max(latest, lastChange(inside.get(i)));
        }
        return latest;
    }

    private Map<RunId, FileStatus> runsIn(Path parent, boolean folders) throws IOException {
        Map<RunId, FileStatus> runs = new HashMap<>();
        for (FileStatus entry : output.list(parent)) {
            if (entry.isDirectory() == folders && !Locations.isLink(entry.getPath())) {
                RunId.ofFolder(entry.getPath()).ifPresent(run -> runs.put(run, entry));
            }
        }
        return runs;
    }
}
