package pickupbuffer.output;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import pickupbuffer.summary.RunSummary;

/** The summary of each date's last refused or failed run. It stays until that date or a later one is published. */
public final class Refusals {
    private final OutputFolder output;
    private final Path folder;

    public Refusals(OutputFolder output) {
        this.output = output;
        folder = new Path(output.root, "_refused");
    }

    public void record(RunSummary summary) throws IOException {
        Path unfinished = new Path(folder, "." + UUID.randomUUID());
        RunFiles.writeSummary(unfinished, summary, output.conf);
        AtomicReplace.on(output.root, output.conf).replace(unfinished, fileOf(summary.asOf));
    }

    /**
     * The refusal of the latest date, if that is no earlier than the served one. A refused backfill does not affect
     * what is served. Nor does a run for a mistyped date, which could not have been published anyway.
     */
    public Optional<RunSummary> latestFrom(LocalDate served) throws IOException {
        List<FileStatus> files = new ArrayList<>(output.avroFiles(folder));
        Collections.reverse(files);
        for (FileStatus file : files) {
            RunSummary refused = RunFiles.readSummary(file.getPath(), output.conf);
            if (refused.asOf.isBefore(served)) {
                break;
            }
            if (!refused.asOf.isAfter(Publisher.latestPublishableDate(refused.startedAt))) {
                return Optional.of(refused);
            }
        }
        return Optional.empty();
    }

    public void clearUpTo(LocalDate published) throws IOException {
        for (FileStatus file : output.avroFiles(folder)) {
            if (file.getPath().getName().compareTo(fileOf(published).getName()) <= 0) {
                output.delete(file.getPath());
            }
        }
    }

    private Path fileOf(LocalDate asOf) {
        return new Path(folder, asOf + ".avro");
    }
}
