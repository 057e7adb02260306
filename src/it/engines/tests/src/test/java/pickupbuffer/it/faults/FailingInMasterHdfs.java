package pickupbuffer.it.faults;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** HDFS, on which an application master cannot open the orders. A task in a container of its own can. */
public final class FailingInMasterHdfs extends DistributedFileSystem {
    @Override
    public FSDataInputStream open(Path file, int bufferSize) throws IOException {
        if (file.getName().endsWith(".csv")
                && System.getProperty("sun.java.command").contains("MRAppMaster")) {
            throw new IOException("A simulated read fault");
        }
        return super.open(file, bufferSize);
    }
}
