package pickupbuffer.input.formats;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.hadoop.HadoopInputFile;
import org.apache.iceberg.io.FileIO;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.io.OutputFile;

/** Opens an Iceberg table's files where they are now. They name each other in full, so a copy names the original. */
@SuppressWarnings(
        "serial") // The interface is serializable for engines that ship it to their tasks. The plan does that.
public final class IcebergFiles implements FileIO {
    public final String writtenAt;
    public final String foundAt;

    private final transient Configuration conf;

    public IcebergFiles(String writtenAt, String foundAt, Configuration conf) {
        this.writtenAt = writtenAt;
        this.foundAt = foundAt;
        this.conf = conf;
    }

    public Path locate(String location) {
        return new Path(
                location.startsWith(writtenAt + "/") ? foundAt + location.substring(writtenAt.length()) : location);
    }

    @Override
    public InputFile newInputFile(String location) {
        return HadoopInputFile.fromPath(locate(location), conf);
    }

    @Override
    public OutputFile newOutputFile(String location) {
        throw new UnsupportedOperationException("The input is only read.");
    }

    @Override
    public void deleteFile(String location) {
        throw new UnsupportedOperationException("The input is only read.");
    }
}
