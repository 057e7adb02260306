package pickupbuffer.pipeline.platform;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ClassUtil;
import pickupbuffer.common.io.Locations;

/** Gets the product's jar to a job's tasks. Hadoop would upload it for each job, and each node would fetch it again. */
final class JobJar {
    private static final int DEFAULT_REPLICATION = 10;

    private JobJar() {}

    /** A run's jobs share one copy in its scratch folder, if that is on the cluster's own file system. */
    static void addTo(Job job, Path scratch) throws IOException {
        Configuration conf = job.getConfiguration();
        String jar = ClassUtil.findContainingJar(JobJar.class);
        FileSystem cluster = FileSystem.get(conf);
        if (jar == null
                || Locations.isLocal(scratch)
                || !Locations.fileSystem(scratch, conf).getUri().equals(cluster.getUri())) {
            job.setJarByClass(JobJar.class);
            return;
        }
        File local = new File(jar);
        // A step may be repeated with another build, which nearly always has another length.
        Path copy = new Path(scratch, "pickup-buffer-" + local.length() + ".jar");
        if (!cluster.exists(copy)) {
            upload(local, copy, cluster, conf);
        }
        job.addFileToClassPath(copy);
    }

    /** A copy that is cut short never has the final name. */
    private static void upload(File jar, Path copy, FileSystem cluster, Configuration conf) throws IOException {
        Path partial = copy.suffix("." + UUID.randomUUID());
        try (OutputStream out = cluster.create(partial)) {
            Files.copy(jar.toPath(), out);
        }
        cluster.setReplication(partial, (short) conf.getInt(Job.SUBMIT_REPLICATION, DEFAULT_REPLICATION));
        if (!cluster.rename(partial, copy) && !cluster.exists(copy)) {
            throw new IOException("The job jar could not be stored as " + copy);
        }
    }
}
