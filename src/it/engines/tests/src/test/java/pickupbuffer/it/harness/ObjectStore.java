package pickupbuffer.it.harness;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.s3a.S3AFileSystem;

/** An S3 server on loopback with one bucket, and the settings of Hadoop's S3A connector for it. */
public final class ObjectStore {
    public static final String BUCKET = "s3a://pickups";

    private final Path home = Project.newFolder("s3");
    private final SiteFile site = new SiteFile("s3a.properties");

    public ObjectStore() throws Exception {
        int port = Server.freePort();
        String endpoint = "http://127.0.0.1:" + port;
        Path properties = Files.write(
                home.resolve("s3proxy.properties"),
                List.of(
                        "s3proxy.endpoint=" + endpoint,
                        "s3proxy.authorization=aws-v2-or-v4",
                        "s3proxy.identity=made-up",
                        "s3proxy.credential=made-up-too",
                        "s3proxy.ignore-unknown-headers=true",
                        "jclouds.provider=transient",
                        "jclouds.identity=made-up",
                        "jclouds.credential=made-up-too"));
        Server.start(
                Command.java()
                        .with(
                                "-cp",
                                Project.classpath("s3-server"),
                                "org.gaul.s3proxy.Main",
                                "--properties",
                                properties),
                port);
        site.set("fs.s3a.endpoint", endpoint).write(home.resolve("core-site.xml"));
        ((S3AFileSystem) fileSystem())
                .getS3AInternals()
                .getAmazonS3Client("to make the bucket")
                .createBucket(request -> request.bucket("pickups"));
    }

    public Configuration configuration() {
        Configuration conf = new Configuration();
        conf.setRestrictSystemProperties(false);
        // A mini cluster in this JVM leaves its own address among the defaults.
        conf.set("fs.defaultFS", "file:///");
        conf.set("mapreduce.framework.name", "local");
        site.copyTo(conf);
        return conf;
    }

    public FileSystem fileSystem() throws IOException {
        return FileSystem.get(URI.create(BUCKET), configuration());
    }

    /** {@code hadoop jar}, where Hadoop has the connector. */
    public Product hadoopJar() throws IOException {
        return hadoopJar(home);
    }

    /** The same for a client of the cluster, with {@link #jobOptions}. */
    public Product hadoopJarOn(Cluster cluster) throws IOException {
        return hadoopJar(cluster.clientFolder(Cluster.VERSION));
    }

    /** These tell a job of the store, and leave the NodeManagers ignorant of it. */
    public Object[] jobOptions() throws IOException {
        return new Object[] {
            "-conf",
            home.resolve("core-site.xml"),
            "-Dmapreduce.application.classpath=" + withConnector().replace(':', ',')
        };
    }

    private Product hadoopJar(Path confFolder) throws IOException {
        return new Product(Command.java()
                        .with("-cp", confFolder + ":" + withConnector())
                        .with("org.apache.hadoop.util.RunJar", Project.file("target/pickup-buffer.jar")))
                .withoutUnpacking();
    }

    private static String withConnector() throws IOException {
        return Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(jar -> jar.matches(".*(hadoop-aws|software/amazon|reactive-streams).*"))
                .collect(joining(":", Product.hadoopClasspath(Cluster.VERSION) + ":", ""));
    }
}
