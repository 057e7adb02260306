package pickupbuffer.output;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ClassUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.Locations;

/** Puts one file in place of another, with no moment at which a reader finds neither or half of one. */
@FunctionalInterface
public interface AtomicReplace {
    void replace(Path from, Path to) throws IOException;

    /** True for a rename, which also works on folders and removes the source in the same step. */
    default boolean isRename() {
        return true;
    }

    /** Refuses a file system that has no such step. A mount table is followed to the file system behind it. */
    static AtomicReplace on(Path folder, Configuration conf) throws IOException {
        if (Locations.isLocal(folder)) {
            return (from, to) -> moveLocally(Locations.localFile(from), Locations.localFile(to));
        }
        FileSystem fileSystem = folder.getFileSystem(conf);
        if (ObjectPut.isPromisedBy(fileSystem)) {
            return new ObjectPut(fileSystem);
        }
        if (fileSystem instanceof ViewFileSystem && !mounted(fileSystem, folder).equals(folder)) {
            AtomicReplace behind = on(mounted(fileSystem, folder), conf);
            if (behind.isRename()) {
                return (from, to) -> behind.replace(mounted(fileSystem, from), mounted(fileSystem, to));
            }
        } else if ("hdfs".equals(folder.toUri().getScheme())) {
            return (from, to) ->
                    FileContext.getFileContext(folder.toUri(), conf).rename(from, to, Options.Rename.OVERWRITE);
        }
        throw new WrongSettingException("--output is on " + folder.toUri().getScheme()
                + ":, which is not known to replace a file atomically there, so readers could see half a"
                + " result. Give a local, hdfs: or s3a: folder, or one that viewfs: has mounted from HDFS.");
    }

    /** Hadoop resolves only a path that exists. */
    static Path mounted(FileSystem view, Path path) throws IOException {
        return path.isRoot() || view.exists(path)
                ? view.resolvePath(path)
                : new Path(mounted(view, path.getParent()), new Path(null, null, path.getName()));
    }

    /** Hadoop's local rename deletes the old file first. */
    static void moveLocally(File from, File to) throws IOException {
        if (from.isFile()) {
            // Otherwise a power cut could keep the rename and lose the content.
            try (FileChannel file = FileChannel.open(from.toPath(), StandardOpenOption.WRITE)) {
                file.force(true);
            }
        }
        Files.move(from.toPath(), to.toPath(), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Replaces an object with one PUT, which no reader sees before it is whole. Its source goes in a second step. */
    final class ObjectPut implements AtomicReplace {
        private final FileSystem store;

        ObjectPut(FileSystem store) {
            this.store = store;
        }

        /** Amazon S3 documents that a PUT is atomic, and S3A that nothing is put before the stream is closed. */
        static boolean isPromisedBy(FileSystem fileSystem) {
            for (Class<?> type : ClassUtils.hierarchy(fileSystem.getClass())) {
                if (type.getName().equals("org.apache.hadoop.fs.s3a.S3AFileSystem")) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public void replace(Path from, Path to) throws IOException {
            FSDataOutputStream out = store.create(to, true);
            try (InputStream in = store.open(from)) {
                IOUtils.copy(in, out);
            } catch (IOException failure) {
                // Closing would put what has been copied so far.
                if (out.hasCapability(StreamCapabilities.ABORTABLE_STREAM)) {
                    out.abort();
                }
                throw failure;
            }
            out.close();
            if (!store.delete(from, false)) {
                throw new IOException("Could not delete " + Locations.display(from));
            }
        }

        @Override
        public boolean isRename() {
            return false;
        }
    }
}
