package pickupbuffer.it.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.mapreduce.v2.api.records.JobId;
import org.apache.hadoop.mapreduce.v2.hs.HistoryContext;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** HDFS, YARN and the job history server of Hadoop 3.4.3. Every container is a process of its own. */
public final class Cluster {
    public static final String VERSION = "3.4.3";
    /** A queue besides the default one. */
    public static final String QUEUE = "pickups";

    private static final List<String> ADDRESSES = List.of(
            "fs.defaultFS",
            "yarn.resourcemanager.address",
            "yarn.resourcemanager.scheduler.address",
            "yarn.app.mapreduce.am.staging-dir",
            "mapreduce.jobhistory.address",
            "mapreduce.jobhistory.webapp.address");

    private static Cluster shared;

    private final Path folder = Project.newFolder("cluster");
    private final FileSystem hdfs;
    private final Configuration servers;
    private final HistoryContext history;
    private final YarnClient yarn = YarnClient.createYarnClient();

    private final Optional<Kerberos> kerberos;

    private Cluster(int nodes, Optional<Kerberos> kerberos) throws Exception {
        this.kerberos = kerberos;
        System.setProperty("test.build.data", folder.toString());
        Configuration conf = new Configuration();
        new SiteFile("hadoop-servers.properties")
                .set("hadoop.tmp.dir", folder.resolve("tmp"))
                .set("hadoop.proxyuser." + System.getProperty("user.name") + ".hosts", "*")
                .set("hadoop.proxyuser." + System.getProperty("user.name") + ".groups", "*")
                .set(
                        "yarn.nodemanager.admin-env.JDK_JAVA_OPTIONS",
                        String.join(" ", Command.JVM_OPTIONS) + " "
                                + kerberos.map(Kerberos::javaOption).orElse(""))
                .copyTo(conf);
        if (kerberos.isPresent()) {
            kerberos.get().secure(conf);
        }
        hdfs = new MiniDFSCluster.Builder(conf, folder.resolve("hdfs").toFile())
                .numDataNodes(nodes)
                .build()
                .getFileSystem();
        MiniMRYarnCluster mapReduce = new MiniMRYarnCluster("yarn", nodes);
        mapReduce.init(conf);
        mapReduce.start();
        servers = mapReduce.getConfig();
        history = mapReduce.getHistoryServer().getServices().stream()
                .filter(HistoryContext.class::isInstance)
                .map(HistoryContext.class::cast)
                .findAny()
                .orElseThrow();
        yarn.init(servers);
        yarn.start();
    }

    public static synchronized Cluster shared() throws Exception {
        if (shared == null) {
            shared = new Cluster(1, Optional.empty());
        }
        return shared;
    }

    /** Three nodes with Kerberos. It cannot share a JVM with another cluster. */
    public static Cluster secured() throws Exception {
        return new Cluster(3, Optional.of(new Kerberos()));
    }

    /** The command of an ordinary user of the secured cluster, with or without a ticket. */
    public Product asUser(boolean withTicket) throws IOException {
        return hadoopJar(VERSION)
                .withoutUnpacking()
                .inEnvironment(Map.of("JDK_JAVA_OPTIONS", kerberos.orElseThrow().javaOption()))
                .inEnvironment(withTicket ? kerberos.orElseThrow().ofUser() : Map.of());
    }

    public FileSystem hdfs() {
        return hdfs;
    }

    String address(String key) {
        return servers.get(key);
    }

    /** A HADOOP_CONF_DIR for this cluster. Containers get the MapReduce libraries of the given release. */
    Path clientFolder(String version) throws IOException {
        Path conf = folder.resolve("conf-" + version);
        if (Files.notExists(conf)) {
            // Under Kerberos, the stand-in among the tests' classes must come first.
            String classpath = (kerberos.isPresent() ? Project.testClasses() + "," : "")
                    + Product.hadoopClasspath(version).replace(':', ',');
            SiteFile site = new SiteFile("hadoop-clients.properties")
                    .set("yarn.application.classpath", classpath)
                    .set("mapreduce.application.classpath", classpath);
            if (kerberos.isPresent()) {
                site.add("kerberos.properties");
            }
            ADDRESSES.forEach(key -> site.set(key, servers.get(key)));
            for (String name : List.of("core", "hdfs", "mapred", "yarn")) {
                site.write(conf.resolve(name + "-site.xml"));
            }
        }
        return conf;
    }

    /** What a client of this cluster is given before it changes anything. */
    public Configuration clientConfiguration() throws IOException {
        Configuration conf = new JobConf();
        // Starting Oozie in this JVM makes the opposite the default.
        conf.setRestrictSystemProperties(false);
        conf.addResource(clientFolder(VERSION).resolve("core-site.xml").toUri().toURL());
        return conf;
    }

    /** The {@code hadoop jar target/pickup-buffer.jar} command of a client of this cluster. */
    public Product hadoopJar(String version) throws IOException {
        return Product.hadoopJar(version, clientFolder(version));
    }

    /** Copies a file or folder into a new folder of HDFS, and returns the copy's path. */
    public String upload(Path local) throws IOException {
        String copy = newFolder("input") + "/" + local.getFileName();
        hdfs.copyFromLocalFile(new org.apache.hadoop.fs.Path(local.toUri()), new org.apache.hadoop.fs.Path(copy));
        return copy;
    }

    /** A path of HDFS that nothing uses yet. */
    public String newFolder(String purpose) {
        return "/data/" + purpose + "-" + System.nanoTime();
    }

    /** Every application so far, oldest first. */
    public List<ApplicationReport> applications() throws IOException, YarnException {
        return yarn.getApplications().stream()
                .sorted(Comparator.comparing(ApplicationReport::getApplicationId))
                .toList();
    }

    /** The MapReduce jobs that followed this many applications. */
    public List<FinishedJob> jobsAfter(int earlier) throws Exception {
        List<FinishedJob> jobs = new ArrayList<>();
        for (ApplicationReport application : applications().stream()
                .skip(earlier)
                .filter(each -> each.getApplicationType().equals("MAPREDUCE"))
                .toList()) {
            JobId id = TypeConverter.toYarn(TypeConverter.fromYarn(application.getApplicationId()));
            Await.until(
                    "the history server has " + id, () -> history.getAllJobs().containsKey(id));
            jobs.add(new FinishedJob(history.getJob(id)));
        }
        return jobs;
    }

    /** The ends of the logs of an application's containers. */
    String logs(String applicationId) throws IOException {
        FileSystem disk = FileSystem.getLocal(servers);
        String pattern = folder + "/yarn/*/*logDir*/" + applicationId + "/*/{stdout,stderr}";
        StringBuilder text = new StringBuilder();
        for (FileStatus status : disk.globStatus(new org.apache.hadoop.fs.Path(pattern))) {
            Path log = Path.of(status.getPath().toUri());
            text.append("%n--- %s%n%s".formatted(log, Command.tail(log)));
        }
        return text.toString();
    }

    /** As an administrator does once, so that every user can submit a job. */
    public void openStagingFolder() throws IOException {
        org.apache.hadoop.fs.Path staging = new org.apache.hadoop.fs.Path(address("yarn.app.mapreduce.am.staging-dir"));

        for (org.apache.hadoop.fs.Path above = new org.apache.hadoop.fs.Path(staging, "history");
                above != null;
                above = above.getParent()) {
            hdfs.setPermission(above, new FsPermission("1777"));
        }
    }
}
