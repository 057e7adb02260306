package pickupbuffer.jobs.eligibility;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.output.records.TotalRecords;

/** Keys each total by its route and flight, which brings the salts of a flight back together. */
public final class EligibilityMapper
        extends Mapper<AvroKey<MonthTotal>, NullWritable, RouteKey, AvroValue<MonthTotal>> {
    @Override
    protected void map(AvroKey<MonthTotal> record, NullWritable nothing, Context context)
            throws IOException, InterruptedException {
        MonthTotal total = record.datum();
        context.write(new RouteKey(TotalRecords.flightOf(total)), new AvroValue<>(total));
    }
}
