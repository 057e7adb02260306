package pickupbuffer.jobs.durations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.JoinSpans;
import pickupbuffer.avro.StandingRows;
import pickupbuffer.hadoop.AvroFiles;
import pickupbuffer.hadoop.SharedFiles;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.packing.BlockPacker;
import pickupbuffer.packing.OrderCodec;
import pickupbuffer.packing.Words;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Times;
import pickupbuffer.skew.SaltedKey;
import pickupbuffer.skew.SkewPartitioner;
import pickupbuffer.skew.SkewPlan;
import pickupbuffer.spec.Vocabulary;

/** Deals each flight's orders out over its salts, and copies to them the landings that those orders could take. */
public final class DurationsMapper extends Mapper<AvroKey<StandingRows>, NullWritable, SaltedKey, BytesWritable> {
    private final Words in = new Words();
    private final Order landing = new Order();
    private SkewPlan plan;
    private JoinSpans spans;
    /** By lane. Each is made for its first row, since a run with no join needs only one. */
    private final BlockPacker[] packers = new BlockPacker[Lane.COUNT];

    private Context out;
    private Vocabulary vocabulary;

    @Override
    protected void setup(Context context) throws IOException {
        Configuration conf = context.getConfiguration();
        plan = SkewPartitioner.plan(conf);
        spans = AvroFiles.first(SharedFiles.inTask(conf, DurationsJob.SPANS), JoinSpans.class, conf);
        vocabulary = new Vocabulary(Jobs.spec(conf));
        out = context;
    }

    @Override
    protected void map(AvroKey<StandingRows> block, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        boolean landings = block.datum().getLandings();
        for (in.load(block.datum().getRows()); in.hasMore(); ) {
            int start = in.position();
            if (landings) {
                routeLanding(start);
            } else {
                copy(start, plan.groupOf(OrderCodec.skip(in)).nextPiece(), Lane.ORDERS);
            }
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        for (BlockPacker packer : packers) {
            if (packer != null) {
                packer.flush();
            }
        }
    }

    private void routeLanding(int start) throws IOException, InterruptedException {
        OrderCodec.read(in, landing);
        SkewPlan.Group group = plan.groupOf(landing.key);
        long day = Times.day(vocabulary.airports.clockAt(landing.key).reading(landing.scheduled));
        if (day > vocabulary.rules.periods.window().lastDay) {
            copy(start, group.firstPiece, Lane.UPCOMING);
        }
        if (landing.actual >= spans.getFirsts().get(group.number)
                && landing.actual <= spans.getLasts().get(group.number)) {
            for (int salt = 0; salt < group.salts; salt++) {
                copy(start, group.firstPiece + salt, Lane.LANDINGS);
            }
        }
    }

    private void copy(int start, int piece, Lane lane) throws IOException, InterruptedException {
        if (packers[lane.number] == null) {
            packers[lane.number] = new BlockPacker(
                    plan.pieceCount(),
                    (slot, block) -> out.write(new SaltedKey(slot, lane.number), Jobs.writable(block)));
        }
        in.copySince(start, packers[lane.number].startRow(piece));
        packers[lane.number].finishRow();
    }
}
