package pickupbuffer.input.files;

import org.apache.hadoop.fs.Path;

/** A span of one file's bytes. Parts that cover a file give each of its rows exactly once. */
public final class FilePart {
    public final Path path;
    public final long start;
    public final long end;

    public FilePart(Path path, long start, long length) {
        this.path = path;
        this.start = start;
        end = start + length;
    }
}
