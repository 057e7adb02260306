package pickupbuffer.jobs.buffers;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.Averaged;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Scope;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.figures.Figures;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Rules;
import pickupbuffer.serving.Serving;
import pickupbuffer.serving.Source;
import pickupbuffer.spec.StoredSettings;
import pickupbuffer.totals.Pools;

/** Averages each flight's pool, and keys the rows in the order that they are published. */
public final class BuffersMapper extends Mapper<AvroKey<StoredPool>, NullWritable, Text, AvroValue<Averaged>> {
    private Rules rules;
    private Figures figures;
    private Serving serving;

    @Override
    protected void setup(Context context) throws IOException {
        RunSpec spec = Jobs.spec(context.getConfiguration());
        rules = Jobs.rules(spec);
        figures = new Figures(rules, spec.getRunId());
        serving = new Serving(StoredSettings.load(spec.getSettings()), spec.getOverrides());
    }

    @Override
    protected void map(AvroKey<StoredPool> record, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        StoredPool pool = record.datum();
        Averaged averaged = new Averaged();
        if (pool.getScope() == Scope.FLIGHT) {
            Decision decision = Pools.decision(pool);
            averaged.setFlight(figures.buffer(decision));
            serving.of(decision.pool, Source.FLIGHT, rules).ifPresent(own -> {
                averaged.setServedMinutes(own.minutes);
                averaged.setServedMeasure(own.measure);
            });
        } else {
            averaged.setRoute(pool);
        }
        String key = pool.getFlightNumber() + " " + pool.getOrigin() + " " + pool.getDestination();
        context.write(new Text(key), new AvroValue<>(averaged));
    }
}
