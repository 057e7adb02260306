package pickupbuffer.output;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ClassUtils;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import pickupbuffer.common.io.Locations;

/** Replaces an object with one PUT, which no reader sees before it is whole. Its source goes in a second step. */
final class ObjectPut implements AtomicReplace {
    private final FileSystem store;

    ObjectPut(FileSystem store) {
        this.store = store;
    }

    /** Amazon S3 documents that a PUT is atomic, and S3A that nothing is put before the stream is closed. */
    static boolean isPromisedBy(FileSystem fileSystem) {
        return ClassUtils.getAllSuperclasses(fileSystem.getClass()).stream().anyMatch(ObjectPut::isS3a)
                || isS3a(fileSystem.getClass());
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

    private static boolean isS3a(Class<?> type) {
        return type.getName().equals("org.apache.hadoop.fs.s3a.S3AFileSystem");
    }
}
