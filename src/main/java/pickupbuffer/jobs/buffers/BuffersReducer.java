package pickupbuffer.jobs.buffers;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.Averaged;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Code;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.figures.Figures;
import pickupbuffer.hadoop.SideOutput;
import pickupbuffer.hadoop.TaskFiles;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.reference.Airlines;
import pickupbuffer.rules.Arrivals;
import pickupbuffer.rules.Pool;
import pickupbuffer.serving.Recommendation;
import pickupbuffer.serving.Serving;
import pickupbuffer.serving.ServingTable;
import pickupbuffer.spec.Vocabulary;
import pickupbuffer.totals.Pools;

/** Writes each flight's buffer, and beside them the figures of routes and airports, and the serving table. */
public final class BuffersReducer extends Reducer<Text, AvroValue<Averaged>, AvroKey<Buffer>, NullWritable> {
    private final TaskFiles files;
    private Vocabulary vocabulary;
    private ServingTable serving;
    private Figures figures;
    private SideOutput<Fallback> fallbacks;

    public BuffersReducer() {
        this(TaskFiles.COMMITTED);
    }

    BuffersReducer(TaskFiles files) {
        this.files = files;
    }

    @Override
    protected void setup(Context context) throws IOException {
        RunSpec spec = Jobs.spec(context.getConfiguration());
        vocabulary = new Vocabulary(spec);
        figures = new Figures(vocabulary.rules, spec.getRunId());
        serving = new ServingTable(
                vocabulary.rules, vocabulary.aliases, new Serving(vocabulary.settings, spec.getOverrides()));
        fallbacks = new SideOutput<>(files, context, BuffersJob.FALLBACKS);
    }

    @Override
    protected void reduce(Text key, Iterable<AvroValue<Averaged>> values, Context context)
            throws IOException, InterruptedException {
        Averaged averaged = values.iterator().next().datum();
        Buffer row = averaged.getFlight();
        if (row != null) {
            serving.add(
                    Figures.flight(row),
                    row.getOwnOrders(),
                    Optional.ofNullable(averaged.getServedMinutes())
                            .map(minutes -> Recommendation.ofFlight(
                                    minutes, averaged.getServedMeasure().intern())));
            context.write(new AvroKey<>(row), NullWritable.get());
        } else {
            StoredPool stored = averaged.getRoute();
            Pool pool = Pools.pool(stored);
            serving.add(Pools.route(stored), pool);
            write(figures.fallback(Pools.route(stored), pool));
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        for (Map.Entry<Arrivals, Pool> arrivals : serving.airportPools().entrySet()) {
            if (arrivals.getKey().kind != Arrivals.Kind.ALL) {
                write(figures.fallback(arrivals.getKey(), arrivals.getValue()));
            }
        }
        fallbacks.close();
        try (SideOutput<Served> rows = new SideOutput<>(files, context, BuffersJob.SERVING);
                SideOutput<Code> codes = new SideOutput<>(files, context, BuffersJob.CODES)) {
            serving.forEachRow(row -> Uncheck.accept(rows::write, row));
            IOConsumer.forEach(vocabulary.airports.codes(), codes::write);
            IOConsumer.forEach(Airlines.codes(), codes::write);
        }
    }

    private void write(Optional<Fallback> fallback) throws IOException {
        if (fallback.isPresent()) {
            fallbacks.write(fallback.get());
        }
    }
}
