package pickupbuffer.it;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import pickupbuffer.it.harness.Cluster;
import pickupbuffer.it.harness.Command;
import pickupbuffer.it.harness.OozieServer;
import pickupbuffer.it.harness.Project;

/** The two properties files of {@code oozie/}, filled in as an operator would, and the HDFS folders that they name. */
record Deployment(Path conf, String orders, String days, String output, String apps) {
    static Deployment of(String orders) throws Exception {
        Cluster cluster = Cluster.shared();
        Deployment deployment = new Deployment(
                Project.newFolder("my settings"),
                orders,
                cluster.newFolder("days"),
                cluster.newFolder("output"),
                cluster.newFolder("apps"));
        OozieServer oozie = OozieServer.shared();
        deployment.fillIn(
                "job.properties",
                "nameNode=" + oozie.nameNode(),
                "resourceManager=" + oozie.resourceManager(),
                "queue=" + Cluster.QUEUE,
                "start=" + Orders.AS_OF + "T03:00Z",
                "end=" + Orders.AS_OF + "T04:00Z",
                "dayFolder=${nameNode}" + deployment.days + "/day=${YEAR}-${MONTH}-${DAY}");
        deployment.fillIn("settings.properties", "orders=" + orders, "output=" + deployment.output);
        return deployment;
    }

    Command deploy() throws Exception {
        OozieServer oozie = OozieServer.shared();
        return oozie.deploy("--conf", conf, oozie.nameNode() + apps);
    }

    /** Deploys, and returns the new coordinator's id. */
    String start(Object... options) throws Exception {
        return deploy().with(options).output().replace("job:", "").trim();
    }

    /** Replaces a setting of the job. */
    void set(String name, String value) throws IOException {
        Path file = conf.resolve("settings.properties");
        Files.writeString(file, Files.readString(file).replaceAll("(?m)^" + name + "=.*", name + "=" + value));
    }

    private void fillIn(String name, String... lines) throws IOException {
        Path copy = Files.copy(Project.file("oozie/" + name), conf.resolve(name));
        Files.write(copy, List.of(lines), StandardOpenOption.APPEND);
    }
}
