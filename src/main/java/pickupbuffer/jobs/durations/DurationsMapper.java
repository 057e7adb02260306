package pickupbuffer.jobs.durations;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.LatestRows;
import pickupbuffer.config.RunConfig;
import pickupbuffer.jobs.BlockPacker;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.jobs.durations.SaltedKey.JoinTag;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** Salts each order, and copies a flight's landings to all of its salts. */
public final class DurationsMapper extends Mapper<AvroKey<LatestRows>, NullWritable, SaltedKey, LatestBlock> {
    /** A pickup may be 2 days outside the window, its landing 12 hours from it, and its local date a day from UTC. */
    private static final int LANDING_SLACK_DAYS = Window.SLACK_DAYS + 2;

    private final Map<JoinTag, BlockPacker<SaltedKey, LatestBlock>> packers = new EnumMap<>(JoinTag.class);
    private final LatestBlock rows = new LatestBlock();

    private SkewPlan plan;
    private RunConfig config;
    private Window joinableDays;

    @Override
    protected void setup(Context context) throws IOException {
        plan = SkewPlan.ofTask(context.getConfiguration());
        config = Jobs.config(context);
        joinableDays = Jobs.scannedDays(context).widenedBy(LANDING_SLACK_DAYS);
        for (JoinTag tag : JoinTag.values()) {
            packers.put(tag, new BlockPacker<>(plan.keys(tag), LatestBlock::new, context::write));
        }
    }

    @Override
    protected void map(AvroKey<LatestRows> block, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        boolean areLandings = block.datum().getLandings();
        BlockPacker<SaltedKey, LatestBlock> orders = packers.get(JoinTag.ORDERS);
        rows.load(block.datum().getRows());
        while (rows.hasNext()) {
            SkewPlan.Group group = plan.groupOf(rows.peekKey());
            if (areLandings) {
                copyNextLanding(group);
                rows.skip();
            } else {
                rows.moveNextTo(orders.blockAt(group.firstIndex + group.nextSalt()));
            }
        }
    }

    private void copyNextLanding(SkewPlan.Group group) throws IOException, InterruptedException {
        Landing landing = rows.peekLanding();
        long scheduledEpochDay =
                Times.epochDay(config.airports.clockAt(landing.arrivalKey).localSeconds(landing.scheduledSeconds));
        if (scheduledEpochDay > config.rules.periods.window.lastEpochDay) {
            rows.copyNextTo(packers.get(JoinTag.UPCOMING).blockAt(group.firstIndex));
        }
        if (joinableDays.contains(Times.epochDay(landing.actualSeconds))) {
            for (int salt = 0; salt < group.salts; salt++) {
                rows.copyNextTo(packers.get(JoinTag.LANDINGS).blockAt(group.firstIndex + salt));
            }
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        for (BlockPacker<SaltedKey, LatestBlock> packer : packers.values()) {
            packer.flush();
        }
    }
}
