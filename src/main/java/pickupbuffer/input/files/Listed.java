package pickupbuffer.input.files;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.fs.FileStatus;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.hadoop.Locations;

/** A file or folder that has been listed, and not yet opened. */
final class Listed {
    final FileStatus status;
    final List<PartitionValue> partitions;

    private final IOFunction<Listed, Optional<PlannedFile>> opener;

    /** The opener also serves every file below a folder. */
    Listed(FileStatus status, List<PartitionValue> partitions, IOFunction<Listed, Optional<PlannedFile>> opener) {
        this.status = status;
        this.partitions = partitions;
        this.opener = opener;
    }

    Listed child(FileStatus child) {
        return new Listed(
                child, child.isDirectory() ? Partitions.into(child.getPath(), partitions) : partitions, opener);
    }

    /** Empty for a file that is not data. */
    Optional<PlannedFile> describe() {
        try {
            return opener.apply(this);
        } catch (IOException failure) {
            throw new UnreadableFileException(Locations.display(status.getPath()), failure);
        }
    }
}
