package pickupbuffer.output;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.StoredFiles;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.io.Locations;

/** A summary records how many files and bytes each part of its run has, so that a missing one is noticed. */
public final class StoredParts {
    public static final String BUFFERS = "buffers";

    private StoredParts() {}

    public static StoredFiles of(String kind, Path path, Configuration conf) throws IOException {
        List<FileStatus> files =
                Locations.fileSystem(path, conf).exists(path) ? AvroFiles.list(path, conf) : Collections.emptyList();
        return new StoredFiles(
                kind, files.size(), files.stream().mapToLong(FileStatus::getLen).sum());
    }

    /** What is wrong with a part as it is now, if anything. */
    static Optional<String> fault(StoredFiles now, Summary summary) {
        Optional<StoredFiles> stored = summary.getStoredFiles().stream()
                .filter(part -> part.getKind().equals(now.getKind()))
                .findAny();
        int expected = stored.map(StoredFiles::getFiles).orElseGet(() -> OldFormats.minFiles(now.getKind(), summary));
        if (now.getFiles() < expected) {
            return Optional.of("has " + now.getFiles() + " of its " + expected + (expected == 1 ? " file" : " files"));
        }
        return stored.filter(part -> !part.equals(now))
                .map(part -> "has " + now.getBytes() + " bytes, where " + part.getBytes() + " were published");
    }
}
