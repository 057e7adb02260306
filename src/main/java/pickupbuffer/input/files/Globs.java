package pickupbuffer.input.files;

import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.PartitionValue;

/** Paths with wildcards. */
final class Globs {
    private Globs() {}

    /** What a wildcard matched counts as below the path that was given. */
    static List<PartitionValue> partitions(Path folder, int depthGiven) {
        return folder.depth() <= depthGiven
                ? Partitions.ending(folder)
                : Partitions.into(folder, partitions(folder.getParent(), depthGiven));
    }

    static boolean isGlob(Path path) {
        return StringUtils.containsAny(path.toUri().getPath(), "*?[{");
    }

    static FileStatus[] matches(FileSystem fileSystem, Path pattern) throws IOException {
        try {
            return isGlob(pattern) ? fileSystem.globStatus(pattern) : null;
        } catch (IOException failure) {
            if (failure.getMessage() != null && failure.getMessage().startsWith("Illegal file pattern")) {
                return null;
            }
            throw failure;
        }
    }

    /** A wildcard at any depth skips hidden names. A hidden name that the user spelled out is read. */
    static boolean hides(Path match, Path pattern) {
        return match != null
                && pattern != null
                && ((FolderWalk.isHidden(match.getName()) && !FolderWalk.isHidden(pattern.getName()))
                        || hides(match.getParent(), pattern.getParent()));
    }
}
