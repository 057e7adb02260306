package pickupbuffer.pipeline.platform;

import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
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
import pickupbuffer.common.Lists;

/** Asks the ResourceManager how many tasks of a job could run at once. */
final class QueueCapacity {
    private QueueCapacity() {}

    static int containers(JobConf conf) throws IOException {
        try (YarnClient yarn = YarnClient.createYarnClient()) {
            yarn.init(conf);
            yarn.start();
            List<Resource> nodes = Lists.map(yarn.getNodeReports(NodeState.RUNNING), NodeReport::getCapability);
            return containers(nodes, shareOfCluster(yarn.getRootQueueInfos(), conf.getQueueName()), conf);
        } catch (YarnException failure) {
            throw new IOException(
                    "The ResourceManager did not list its nodes and queues: " + failure.getMessage(), failure);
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

    /**
     * The most that the queue may grow to. A placement rule may choose the queue, or make it, only when the job is
     * submitted, so a queue that is not listed is taken to have no limit.
     */
    static double shareOfCluster(List<QueueInfo> topQueues, String queue) {
        return shareOfParent("root", topQueues, queue).orElse(1);
    }

    /** Each queue's limit is a share of its parent's. A job names its queue by the end of the queue's path. */
    private static OptionalDouble shareOfParent(String parentPath, List<QueueInfo> children, String queue) {
        for (QueueInfo child : children) {
            // The Fair Scheduler names a queue by its whole path, and gives no limit.
            String name = child.getQueueName();
            String path = parentPath + "." + name.substring(name.lastIndexOf('.') + 1);
            double limit = child.getMaximumCapacity() > 0 ? Math.min(1, child.getMaximumCapacity()) : 1;
            OptionalDouble within = ("." + path).endsWith("." + queue)
                    ? OptionalDouble.of(1)
                    : shareOfParent(path, child.getChildQueues(), queue);
            if (within.isPresent()) {
                return OptionalDouble.of(limit * within.getAsDouble());
            }
        }
        return OptionalDouble.empty();
    }
}
