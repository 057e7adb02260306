package pickupbuffer.jobs.eligibility;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.FlightTotals;
import pickupbuffer.avro.MonthTotal;

/**
 * Keys each total by its route and flight, which brings a salted flight's totals back together. Those of one flight
 * that follow each other travel as one record, which leaves Hadoop less to sort.
 */
public final class EligibilityMapper
        extends Mapper<AvroKey<MonthTotal>, NullWritable, RouteKey, AvroValue<FlightTotals>> {
    static final int MOST_IN_A_RECORD = 64;

    private final List<MonthTotal> held = new ArrayList<>();
    private RouteKey heldKey;

    @Override
    protected void map(AvroKey<MonthTotal> record, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        MonthTotal total = record.datum();
        RouteKey key = new RouteKey(total.getFlightNumber(), total.getOrigin(), total.getDestination());
        if (!key.equals(heldKey) || held.size() == MOST_IN_A_RECORD) {
            writeHeld(context);
        }
        heldKey = key;
        held.add(total);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        writeHeld(context);
    }

    private void writeHeld(Context context) throws IOException, InterruptedException {
        if (!held.isEmpty()) {
            context.write(heldKey, new AvroValue<>(new FlightTotals(held)));
            held.clear();
        }
    }
}
