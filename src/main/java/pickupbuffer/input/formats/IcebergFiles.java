package pickupbuffer.input.formats;

import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.hadoop.HadoopFileIO;

/** Opens an Iceberg table's files where they are now. They name each other in full, so a copy names the original. */
public final class IcebergFiles extends HadoopFileIO {
    private static final long serialVersionUID = 1;

    public final String writtenAt;
    public final String foundAt;

    public IcebergFiles(String writtenAt, String foundAt, Configuration conf) {
        super(conf);
        this.writtenAt = writtenAt;
        this.foundAt = foundAt;
    }

    public String locate(String location) {
        return location.startsWith(writtenAt + "/") ? foundAt + location.substring(writtenAt.length()) : location;
    }

    @Override
    public org.apache.iceberg.io.InputFile newInputFile(String location) {
        return super.newInputFile(locate(location));
    }

    @Override
    public org.apache.iceberg.io.InputFile newInputFile(String location, long length) {
        return newInputFile(location);
    }
}
