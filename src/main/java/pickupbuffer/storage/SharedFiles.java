package pickupbuffer.storage;

import java.io.File;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;

/** Small files that every task of a job needs. On a cluster they travel through the distributed cache. */
public final class SharedFiles {
    private static final String PREFIX = "pickup-buffer.shared.";

    private SharedFiles() {}

    public static boolean runsLocally(Configuration conf) {
        return conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME).equals(MRConfig.LOCAL_FRAMEWORK_NAME);
    }

    /** The local runner would link cached files into the user's working folder, so its tasks read the originals. */
    public static void share(Job job, String name, Path file) {
        job.getConfiguration().set(PREFIX + name, file.toUri().toString());
        if (!runsLocally(job.getConfiguration())) {
            job.addCacheFile(URI.create(file.toUri() + "#" + linkName(name)));
        }
    }

    /** Where the client that submits the job finds the file. */
    public static Path original(Configuration conf, String name) {
        return new Path(URI.create(conf.getRaw(PREFIX + name)));
    }

    /** Where a task finds the file. */
    public static Path inTask(Configuration conf, String name) {
        File link = new File(linkName(name));
        return link.exists() ? new Path(link.getAbsoluteFile().toURI()) : original(conf, name);
    }

    private static String linkName(String name) {
        return "pickup-buffer-" + name + ".avro";
    }
}
