package pickupbuffer.pipeline.platform;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.QueueInfo;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pickupbuffer.common.Lists;

/** Asks the ResourceManager how many tasks of a job could run at once. */
final class QueueCapacity {
    private static final Logger LOG = LoggerFactory.getLogger(QueueCapacity.class);

    private QueueCapacity() {}

    static int containers(JobConf conf) throws IOException {
        try (YarnClient yarn = YarnClient.createYarnClient()) {
            yarn.init(conf);
            yarn.start();
            List<Resource> nodes = Lists.map(yarn.getNodeReports(NodeState.RUNNING), NodeReport::getCapability);
            return containers(nodes, shareOfCluster(yarn, conf.getQueueName()), conf);
        } catch (YarnException failure) {
            throw new IOException("The ResourceManager did not list its nodes: " + failure.getMessage(), failure);
        }
    }

    /** Those of the maps' size that fit the queue's share of the nodes, beside the application master. */
    static int containers(List<Resource> nodes, double share, JobConf conf) {
        long taskMegabytes = granted(conf.getMemoryRequired(TaskType.MAP), conf);
        int taskCores = Math.max(1, conf.getInt(MRJobConfig.MAP_CPU_VCORES, 1));
        long onAllNodes = nodes.stream()
                .mapToLong(node -> Math.min(node.getMemorySize() / taskMegabytes, node.getVirtualCores() / taskCores))
                .sum();
        long masterMegabytes = granted(conf.getInt(MRJobConfig.MR_AM_VMEM_MB, MRJobConfig.DEFAULT_MR_AM_VMEM_MB), conf);
        long takenByMaster = (masterMegabytes + taskMegabytes - 1) / taskMegabytes;
        return (int) Math.max(1, Math.round((double) onAllNodes * share) - takenByMaster);
    }

    /** The scheduler rounds a request up to a multiple of its smallest container. */
    private static long granted(int megabytes, Configuration conf) {
        long unit = Math.max(
                1,
                conf.getInt(
                        YarnConfiguration.RM_SCHEDULER_MINIMUM_ALLOCATION_MB,
                        YarnConfiguration.DEFAULT_RM_SCHEDULER_MINIMUM_ALLOCATION_MB));
        return (megabytes + unit - 1) / unit * unit;
    }

    /** The most that the queue may grow to. Each queue's limit is a share of its parent's. */
    private static double shareOfCluster(YarnClient yarn, String queue) {
        double share = 1;
        try {
            for (String name = queue; !name.isEmpty(); ) {
                QueueInfo info = yarn.getQueueInfo(name);
                if (info == null) {
                    break;
                }
                // The Fair Scheduler gives no limit here.
                share *= info.getMaximumCapacity() > 0 ? Math.min(1, info.getMaximumCapacity()) : 1;
                String path = Objects.toString(info.getQueuePath(), "");
                name = path.substring(0, Math.max(0, path.lastIndexOf('.')));
            }
        } catch (YarnException | IOException unknown) {
            // A placement rule may choose the queue, or make it, only when the job is submitted.
            LOG.info("The queue {} could not be looked up, and is taken to have no further limit", queue, unknown);
        }
        return share;
    }
}
