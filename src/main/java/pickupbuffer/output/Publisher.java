package pickupbuffer.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import pickupbuffer.config.RunId;

/** Publishes a run. Its datasets go first. Then one rename or PUT, the only commit point, replaces the date. */
public final class Publisher {
    private final OutputFolder output;
    private final AtomicReplace atomic;

    public Publisher(OutputFolder output, AtomicReplace atomic) {
        this.output = output;
        this.atomic = atomic;
    }

    /** Tomorrow in UTC, which is already today in some zones. A later date would hide every daily run until then. */
    public static LocalDate latestPublishableDate(Instant now) {
        return now.atOffset(ZoneOffset.UTC).toLocalDate().plusDays(1);
    }

    /** Safe to repeat after a failure at any point. Once committed it does nothing, so it never undoes a later run. */
    public void publish(RunId run, Function<Dataset, Path> stagedDataset, Path stagedBuffers) throws IOException {
        if (!output.fileSystem.exists(stagedBuffers)) {
            return;
        }
        Optional<RunId> current = output.requireReplaceable(run.asOf());
        Path attempt = stagedBuffers.suffix(".replaces");
        if (!atomic.isRename() && wasCommittedOrOvertaken(run, attempt, current)) {
            output.delete(stagedBuffers);
            return;
        }
        for (Dataset kind : Dataset.values()) {
            move(stagedDataset.apply(kind), output.dataset(kind, run));
        }
        Path published = output.buffersFile(run.asOf());
        output.makeFolder(published.getParent());
        if (!atomic.isRename()) {
            try (OutputStream out = output.fileSystem.create(attempt)) {
                out.write(current.toString().getBytes(UTF_8));
            }
        }
        atomic.replace(stagedBuffers, published);
    }

    /**
     * A PUT leaves its source, which therefore does not show whether an earlier attempt committed. That attempt noted
     * what it was about to replace. If the date has changed since, a second PUT could only undo something.
     */
    private boolean wasCommittedOrOvertaken(RunId run, Path attempt, Optional<RunId> current) throws IOException {
        if (!output.fileSystem.exists(attempt)) {
            return false;
        }
        boolean withdrawn = output.list(output.retiredMark(run)).stream().anyMatch(mark -> mark.getLen() > 0);
        try (InputStream in = output.fileSystem.open(attempt)) {
            String noted = IOUtils.toString(in, UTF_8);
            return withdrawn || (current.isPresent() && !noted.isEmpty() && !noted.equals(current.toString()));
        }
    }

    /** In an object store a folder may be half moved, so this moves whichever files are still staged. */
    private void move(Path staged, Path kept) throws IOException {
        if (!atomic.isRename()) {
            for (FileStatus file : output.list(staged)) {
                atomic.replace(file.getPath(), new Path(kept, file.getPath().getName()));
            }
            output.makeFolder(kept);
        } else if (!output.fileSystem.exists(kept)) {
            output.makeFolder(kept.getParent());
            atomic.replace(staged, kept);
        }
    }

    /** Takes a date back. Deleting its file is the one step that readers see. A copy of it marks the run as retired. */
    public static void withdraw(OutputFolder output, LocalDate asOf) throws IOException {
        Path published = output.buffersFile(output.requirePublished(Optional.of(asOf)));
        Optional<RunId> run = output.requireReplaceable(asOf);
        if (run.isPresent()) {
            try (InputStream in = output.fileSystem.open(published);
                    OutputStream out = output.fileSystem.create(output.retiredMark(run.get()))) {
                IOUtils.copy(in, out);
            }
        }
        output.delete(published);
    }
}
