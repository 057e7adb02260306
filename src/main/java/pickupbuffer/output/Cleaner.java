package pickupbuffer.output;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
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
import pickupbuffer.config.RunId;

/** Removes what failed, replaced and withdrawn runs left, after seven days. It touches only folders named like runs. */
public final class Cleaner {
    private static final Duration KEPT = Duration.ofDays(7);

    private final OutputFolder output;
    private final long cutoffMillis;

    public Cleaner(OutputFolder output, Clock clock) {
        this.output = output;
        cutoffMillis = clock.instant().minus(KEPT).toEpochMilli();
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
        for (RunId run : datasets.keySet()) {
            FileStatus mark = marks.get(run);
            if (mayBePublished(run, mark == null && runsOfDate.get(run.asOf()) == 1)) {
                continue;
            }
            if (mark == null) {
                output.fileSystem.create(output.retiredMark(run)).close();
            } else if (mark.getModificationTime() >= cutoffMillis) {
                marks.remove(run);
            } else {
                for (FileStatus folder : datasets.get(run)) {
                    output.delete(folder.getPath());
                }
            }
        }
        // The remaining marks are of runs that were just deleted, or that were marked while they were publishing.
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
                    ? output.exists(output.buffersFile(run.asOf()))
                    : output.publishedRun(run.asOf()).map(run::equals).orElse(false);
        } catch (UnusableInputException damagedOrNewer) {
            return true;
        }
    }

    /** Uses the times of the files inside, since a folder in an object store has no time. */
    private long lastChange(FileStatus entry) throws IOException {
        List<FileStatus> inside;
        try {
            inside = entry.isDirectory() ? output.list(entry.getPath()) : Collections.emptyList();
        } catch (FileNotFoundException stillAtWork) {
            return Long.MAX_VALUE;
        }
        boolean isEmptyRun = inside.isEmpty() && entry.getPath().getParent().equals(output.scratchRoot());
        long latest = entry.isFile() || isEmptyRun ? entry.getModificationTime() : Long.MIN_VALUE;
        for (int i = 0; i < inside.size() && latest < cutoffMillis; i++) {
            latest = Math.max(latest, lastChange(inside.get(i)));
        }
        return latest;
    }

    private Map<RunId, FileStatus> runsIn(Path parent, boolean folders) throws IOException {
        Map<RunId, FileStatus> runs = new HashMap<>();
        for (FileStatus entry : output.list(parent)) {
            if (entry.isDirectory() == folders && !Locations.isLink(entry.getPath())) {
                RunId.ofFolderName(entry.getPath().getName()).ifPresent(run -> runs.put(run, entry));
            }
        }
        return runs;
    }
}
