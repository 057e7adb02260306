package pickupbuffer.pipeline.platform;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.SignalContainerCommand;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks the ResourceManager about the application master of a job that has ended. */
final class FinishedMaster {
    private static final Logger LOG = LoggerFactory.getLogger(FinishedMaster.class);

    private FinishedMaster() {}

    /**
     * A task that runs inside its master can end the JVM, as Hadoop's own code sometimes does after a map has failed.
     * The job then has no history, and so no status. False if the ResourceManager cannot say.
     */
    static boolean endedBeforeItsJob(Job job) {
        try (YarnClient yarn = YarnClient.createYarnClient()) {
            yarn.init(job.getConfiguration());
            yarn.start();
            ApplicationReport report = yarn.getApplicationReport(applicationOf(job));
            return report.getYarnApplicationState() == YarnApplicationState.FINISHED
                    && report.getFinalApplicationStatus() != FinalApplicationStatus.SUCCEEDED;
        } catch (YarnException | IOException unknown) {
            LOG.info("The state of {} is not known", job.getJobID(), unknown);
            return false;
        }
    }

    /**
     * A master stays for five seconds after its job, for clients that have yet to ask how it ended. A small queue
     * admits only one master at a time, so the next job would wait for that. This stops it, as {@code yarn container
     * -signal} does. The job's counters must have been read.
     */
    static void release(Job job) {
        ApplicationId application = applicationOf(job);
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

    private static ApplicationId applicationOf(Job job) {
        return ApplicationId.newInstance(
                Long.parseLong(job.getJobID().getJtIdentifier()), job.getJobID().getId());
    }
}
