package pickupbuffer.common.io;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;

/** Paths as users type them and as they expect to see them. */
public final class Locations {
    private static final Pattern HAS_SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:/.*", Pattern.DOTALL);

    private Locations() {}

    /** Hadoop would take the colon in {@code orders 12:00.csv} for the end of a scheme. */
    public static Path path(String typed) {
        boolean isPlain = typed.indexOf(':') < 0 || HAS_SCHEME.matcher(typed).matches();
        return isPlain ? new Path(typed) : new Path(null, null, typed);
    }

    /** The path with its file system and folder spelled out, so that it means the same in any task or later step. */
    public static Path qualified(String typed, Configuration conf) throws IOException {
        Path path = path(typed);
        try {
            return path.getFileSystem(conf).makeQualified(path);
        } catch (UnsupportedFileSystemException unknown) {
            throw new WrongSettingException("No file system is installed for " + Quoting.quoted(typed)
                    + ". Check the scheme, or use `hadoop jar` on a cluster that has it.");
        } catch (RuntimeException | NoClassDefFoundError failure) {
            if (ExceptionUtils.indexOfType(failure, ClassNotFoundException.class) < 0) {
                throw failure;
            }
            throw new WrongSettingException(
                    "The connector for " + Quoting.quoted(typed) + " is not on the classpath, and"
                            + " the standalone jar has none. Use `hadoop jar` on a cluster that has it, or copy the"
                            + " files here.");
        }
    }

    public static boolean isLocal(Path qualified) {
        return "file".equals(qualified.toUri().getScheme());
    }

    /**
     * Markers, checksums, and the {@code ._NAME} files that macOS adds to a backup. The endings mark a file that
     * {@code hadoop fs -put} or a loader such as Flume has not finished.
     */
    public static boolean isHidden(String name) {
        return name.startsWith("_") || name.startsWith(".") || name.endsWith("._COPYING_") || name.endsWith(".tmp");
    }

    public static boolean isLink(Path path) {
        return isLocal(path) && Files.isSymbolicLink(localFile(path).toPath());
    }

    public static File localFile(Path local) {
        return new File(local.toUri().getPath());
    }

    public static String display(Path path) {
        return Quoting.printable(isLocal(path) ? path.toUri().getPath() : path.toString());
    }

    /** Without local checksum files, which go stale when a user edits a file and are not renamed with it at once. */
    public static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
        FileSystem fileSystem = path.getFileSystem(conf);
        return fileSystem instanceof LocalFileSystem ? ((LocalFileSystem) fileSystem).getRaw() : fileSystem;
    }

    /** Hadoop would expand a ${name} in a plain path. As a URI, it has no braces. */
    public static void put(Configuration conf, String key, Path path) {
        conf.set(key, path.toUri().toString());
    }

    public static Path get(Configuration conf, String key) {
        return new Path(URI.create(conf.getRaw(key)));
    }
}
