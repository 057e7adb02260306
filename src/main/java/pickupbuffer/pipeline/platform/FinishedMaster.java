package pickupbuffer.pipeline.platform;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.SignalContainerCommand;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An application master stays for five seconds after its job, for clients that have yet to ask how it ended. A small
 * queue admits only one master at a time, so the next job would wait for that.
 */
final class FinishedMaster {
    private static final Logger LOG = LoggerFactory.getLogger(FinishedMaster.class);

    private FinishedMaster() {}

    /** As {@code yarn container -signal} does. The job must have ended, and its counters must have been read. */
    static void release(Job job) {
        ApplicationId application = ApplicationId.newInstance(
                Long.parseLong(job.getJobID().getJtIdentifier()), job.getJobID().getId());
        try (YarnClient yarn = YarnClient.createYarnClient()) {
            yarn.init(job.getConfiguration());
            yarn.start();
            ApplicationAttemptId attempt =
                    yarn.getApplicationReport(application).getCurrentApplicationAttemptId();
            ContainerId master = yarn.getApplicationAttemptReport(attempt).getAMContainerId();
            yarn.signalToContainer(master, SignalContainerCommand.GRACEFUL_SHUTDOWN);
        } catch (YarnException | IOException goneOrNotAllowed) {
            LOG.info("The application master of {} is left to stop by itself", application, goneOrNotAllowed);
        }
    }
}
