package pickupbuffer.it.faults;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** HDFS, on which an application master exits when it opens the orders, as it does after some failures. */
public final class ExitingInMasterHdfs extends DistributedFileSystem {
    @Override
    public FSDataInputStream open(Path file, int bufferSize) throws IOException {
        if (file.getName().endsWith(".csv")
                && System.getProperty("sun.java.command").contains("MRAppMaster")) {
            System.exit(1);
        }
        return super.open(file, bufferSize);
    }
}
