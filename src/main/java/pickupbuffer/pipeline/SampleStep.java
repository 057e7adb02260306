package pickupbuffer.pipeline;

import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.mapreduce.MRJobConfig;
import pickupbuffer.avro.AirportRow;
import pickupbuffer.avro.ReadingPlan;
import pickupbuffer.input.Vocabulary;
import pickupbuffer.input.files.InputFiles;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.reference.Airports;
import pickupbuffer.reference.Aliases;
import pickupbuffer.rules.Window;
import pickupbuffer.sample.Sampler;
import pickupbuffer.skew.SkewPlanner;
import pickupbuffer.storage.AvroFiles;

/** Samples the input, and stores the skew plan and a first guess at the order of its dates. */
final class SampleStep {
    /** A few percent of error in a reducer's estimated load takes thousands of rows for each. */
    private static final long ROWS_PER_REDUCER = 32_000;

    private static final long MOST_ROWS = 500_000;
    private static final long FLIGHT_ROWS = 10_000;

    private final Run run;

    SampleStep(Run run) {
        this.run = run;
    }

    void perform() throws IOException {
        Airports airports = new Airports(AvroFiles.readAll(run.files.airports(), AirportRow.class, run.conf));
        Vocabulary vocabulary = new Vocabulary(run.rules, airports, new Aliases(run.spec.getAliases()));
        Window window = run.rules.periods.window().extendedBy(run.spec.getHeldOutDays());
        List<String> dayFirst = new ArrayList<>();
        LongLongHashMap loads = new LongLongHashMap();
        long textBytes = 0;
        int reducers = 1;
        for (TableOptions table : TableOptions.of(run.settings)) {
            InputFiles files = new InputFiles(table, window, run.conf);
            reducers = Math.max(reducers, reducers(files));
            long rows = table.table == Table.ORDERS ? Math.min(MOST_ROWS, reducers * ROWS_PER_REDUCER) : FLIGHT_ROWS;
            Sampler sampler = new Sampler(table, files, vocabulary, window, run.conf);
            sampler.read(rows, () -> (reader, parser, outcome) -> {});
            if (sampler.dateOrder() == DateOrder.DAY_FIRST) {
                dayFirst.add(table.table.name());
            }
            if (table.table == Table.ORDERS && !run.settings.get(RunSettings.NO_SALTING)) {
                loads = sampler.loads();
            }
            textBytes += sampler.textBytes();
        }
        AvroFiles.write(run.files.skewPlan(), new SkewPlanner(reducers, textBytes).plan(loads), run.conf);
        AvroFiles.write(
                run.files.readingPlan(Step.SAMPLE), new ReadingPlan(dayFirst, Collections.emptyList()), run.conf);
    }

    /** Hadoop's own setting is honoured unless it is 1, which is also what it reads when nobody has set it. */
    private int reducers(InputFiles files) throws IOException {
        int configured = run.conf.getInt(MRJobConfig.NUM_REDUCES, 1);
        long textBytes = files.textBytes();
        return run.settings
                .find(RunSettings.REDUCERS)
                .orElse(configured > 1 ? configured : RunSettings.reducersFor(textBytes, run.conf));
    }
}
