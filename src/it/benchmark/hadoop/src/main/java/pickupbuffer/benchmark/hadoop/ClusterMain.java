package pickupbuffer.benchmark.hadoop;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;

/**
 * Runs HDFS and YARN, with one node of 8 GB and otherwise Hadoop's defaults, until its standard input ends. Its
 * argument is a folder, in which {@code conf} appears as a HADOOP_CONF_DIR once the cluster is up.
 */
public final class ClusterMain {
    private static final List<String> ADDRESSES = List.of(
            "fs.defaultFS",
            "yarn.resourcemanager.address",
            "yarn.resourcemanager.scheduler.address",
            "yarn.resourcemanager.webapp.address",
            "yarn.app.mapreduce.am.staging-dir",
            "mapreduce.jobhistory.address",
            "mapreduce.jobhistory.webapp.address");

    private ClusterMain() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        System.setProperty("test.build.data", folder.toString());
        Configuration conf = new Configuration();
        conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
        conf.setInt("yarn.minicluster.yarn.nodemanager.resource.memory-mb", 8192);
        // The machine's disk may well be over 90% full.
        conf.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
        conf.set("yarn.nodemanager.admin-env.JDK_JAVA_OPTIONS", "--add-opens=java.base/java.lang=ALL-UNNAMED");
        new MiniDFSCluster.Builder(conf, folder.resolve("hdfs").toFile()).build();
        MiniMRYarnCluster yarn = new MiniMRYarnCluster("yarn");
        yarn.init(conf);
        yarn.start();
        writeClientSettings(yarn.getConfig(), folder);

        System.in.transferTo(OutputStream.nullOutputStream());
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(0);
    }

    private static void writeClientSettings(Configuration servers, Path folder) throws IOException {
        Configuration site = new Configuration(false);
        ADDRESSES.forEach(key -> site.set(key, servers.get(key)));
        site.set("mapreduce.framework.name", "yarn");
        site.setInt("dfs.replication", 1);
        String libraries = System.getProperty("java.class.path").replace(':', ',');
        site.set("mapreduce.application.classpath", libraries);
        site.set("yarn.application.classpath", "");

        Path partial = Files.createDirectory(folder.resolve("partial-conf"));
        for (String name : List.of("core", "hdfs", "mapred", "yarn")) {
            try (OutputStream out = Files.newOutputStream(partial.resolve(name + "-site.xml"))) {
                site.writeXml(out);
            }
        }
        Files.move(partial, folder.resolve("conf"));
    }
}
