package pickupbuffer.summary;

import java.util.Objects;

/** The files of one part of a run as it was published, so that a reader notices if any are missing. */
public final class DatasetSize {
    /** The name of the part's folder. */
    public final String name;

    public final int files;
    public final long bytes;

    public DatasetSize(String name, int files, long bytes) {
        this.name = name;
        this.files = files;
        this.bytes = bytes;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof DatasetSize)) {
            return false;
        }
        DatasetSize that = (DatasetSize) other;
        return name.equals(that.name) && files == that.files && bytes == that.bytes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, files, bytes);
    }
}
