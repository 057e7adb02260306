package pickupbuffer.pipeline.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.yarn.api.records.Resource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the user or the site has set wins over the planner. */
class SiteSettingsTest {
    private static final Work SMALL = Work.onTotals(1_000_000);

    private final JobConf conf = new JobConf();

    @Test
    void aPlanChangesOnlyHadoopsOwnDefaults() {
        conf.set("mapreduce.task.io.sort.mb", "100");

        ClusterPlanner.inApplicationMaster(SMALL, 1000).applyTo(conf);

        assertThat(conf.get("mapreduce.task.io.sort.mb")).isEqualTo("100");
        assertThat(conf.get("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms"))
                .isEqualTo("100");
    }

    /** Oozie hands an action all of its configuration in one file, defaults too. */
    @Test
    void aDefaultThatWasPassedOnInAFileIsStillADefault() throws IOException {
        conf.set("mapreduce.map.speculative", "true");
        ByteArrayOutputStream actionXml = new ByteArrayOutputStream();
        conf.writeXml(actionXml);
        JobConf action = new JobConf();

        action.addResource(new ByteArrayInputStream(actionXml.toByteArray()), "action.xml");

        assertThat(Defaults.isChanged(action, "mapreduce.job.ubertask.enable")).isFalse();
        assertThat(Defaults.isChanged(action, "mapreduce.map.speculative")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "mapreduce.job.ubertask.enable,false",
        "mapreduce.job.ubertask.maxbytes,1000",
        "yarn.app.mapreduce.am.resource.mb,512",
        "yarn.app.mapreduce.am.command-opts,-Xmx256m",
        "mapreduce.map.cpu.vcores,2"
    })
    void aSettingThatLeavesNoRoomKeepsAJobOutOfItsApplicationMaster(String name, String value) {
        assertThat(new UberMode(conf).isAllowedFor(SMALL)).isTrue();

        conf.set(name, value);

        assertThat(new UberMode(conf).isAllowedFor(SMALL)).isFalse();
    }

    @Test
    void theApplicationMasterGetsTheMemoryThatTheTasksWereGiven() {
        conf.set("mapreduce.reduce.memory.mb", "4096");
        UberMode mode = new UberMode(conf);

        mode.turnOn(conf, SMALL);

        assertThat(mode.isAllowedFor(SMALL)).isTrue();
        assertThat(conf.get("yarn.app.mapreduce.am.resource.mb")).isEqualTo("4096");
        assertThat(conf.get("yarn.app.mapreduce.am.command-opts")).startsWith("-Xmx3276m");
    }

    @ParameterizedTest
    @CsvSource({
        "1,8192,8,1,1024,6",
        "200,65536,16,1,1024,3198",
        "200,65536,16,0.1,1024,318",
        "10,65536,32,1,8000,79",
        "0,0,0,1,1024,1"
    })
    void containersAreLimitedByMemoryCoresAndTheQueuesShare(
            int nodes, int megabytes, int cores, double share, int taskMegabytes, int containers) {
        conf.setInt("mapreduce.map.memory.mb", taskMegabytes);

        assertThat(QueueCapacity.containers(
                        Collections.nCopies(nodes, Resource.newInstance(megabytes, cores)), share, conf))
                .isEqualTo(containers);
    }
}
