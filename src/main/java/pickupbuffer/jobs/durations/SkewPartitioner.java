package pickupbuffer.jobs.durations;

import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Partitioner;
import pickupbuffer.jobs.LatestBlock;

/**
 * A few flights hold most orders, and hash partitioning would send all of one flight to one reducer. This partitioner
 * follows the {@link SkewPlan} instead: each group of flights starts at a planned reducer, and each further salt of the
 * group goes to the next reducer. So all reducers get the same number of rows.
 */
public final class SkewPartitioner extends Partitioner<SaltedKey, LatestBlock> implements Configurable {

    private Configuration conf;

    private SkewPlan plan;

    @Override
    public int getPartition(SaltedKey key, LatestBlock block, int reducers) {
        return plan.groups.get(key.group()).firstReducer + key.salt();
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    @Override
    public void setConf(Configuration taskConf) {
        conf = taskConf;
        plan = Uncheck.get(() -> SkewPlan.ofTask(conf));
    }
}
