package pickupbuffer.output;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import pickupbuffer.summary.RunSummary;

/** The summary of each date's last refused run. It stays until that date or a later one is published. */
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

    /** The refusal of the latest date that has one. */
    public Optional<RunSummary> latest() throws IOException {
        List<FileStatus> files = output.avroFiles(folder);
        if (files.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(RunFiles.readSummary(files.get(files.size() - 1).getPath(), output.conf));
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
