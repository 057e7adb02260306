package pickupbuffer.jobs;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.common.io.Locations;
import pickupbuffer.output.AvroFiles;

/** Small files that every task of a job needs. On a cluster they travel through the distributed cache. */
public final class SharedFiles {
    private static final String PREFIX = "pickup-buffer.shared.";
    private static final String JOB_FILES = "tmpfiles";
    private static final String CACHED = "pickup-buffer.cached";

    private SharedFiles() {}

    public static void share(Job job, String name, Path file) {
        Locations.put(job.getConfiguration(), PREFIX + name, file);
    }

    /**
     * Has tasks read copies, which YARN links into their working folder. As with {@code -files}, a file on another file
     * system, such as an object store, is first copied to the job's staging folder, where NodeManagers can reach it.
     */
    public static void cacheAll(Job job) {
        Configuration conf = job.getConfiguration();
        List<String> files = new ArrayList<>(conf.getStringCollection(JOB_FILES));
        conf.getPropsWithPrefix(PREFIX)
                .keySet()
                .forEach(name -> files.add(conf.getRaw(PREFIX + name).replace(",", "%2C") + "#" + linkName(name)));
        conf.set(JOB_FILES, String.join(",", files));
        conf.setBoolean(CACHED, true);
    }

    /** Reads the file's one record, in a task. */
    public static <T extends SpecificRecord> T read(Configuration conf, String name, Class<T> type) throws IOException {
        return AvroFiles.first(inTask(conf, name), type, conf);
    }

    static Path inTask(Configuration conf, String name) {
        return conf.getBoolean(CACHED, false)
                ? new Path(new File(linkName(name)).getAbsoluteFile().toURI())
                : Locations.get(conf, PREFIX + name);
    }

    private static String linkName(String name) {
        return "pickup-buffer-" + name + ".avro";
    }
}
