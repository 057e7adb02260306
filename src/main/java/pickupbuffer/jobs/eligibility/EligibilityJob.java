package pickupbuffer.jobs.eligibility;

import com.carrotsearch.hppc.BitMixer;
import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RecordsInputFormat;
import pickupbuffer.jobs.RecordsOutputFormat;

/** The third job: decides which flights have enough orders, and whose orders each flight's buffer is made from. */
public final class EligibilityJob {
    public static final String POOLS = "pools";

    private EligibilityJob() {}

    public static Job create(Configuration conf, Path spec, Path totals, int reducers, Path output) throws IOException {
        Job job = Jobs.create(conf, "eligibility", spec);
        RecordsInputFormat.configure(job, totals, MonthTotal.getClassSchema());
        job.setMapperClass(EligibilityMapper.class);
        job.setMapOutputKeyClass(Text.class);
        AvroJob.setMapOutputValueSchema(job, MonthTotal.getClassSchema());

        job.setPartitionerClass(RoutePartitioner.class);
        job.setReducerClass(EligibilityReducer.class);
        job.setNumReduceTasks(reducers);
        RecordsOutputFormat.configure(job, output, POOLS, StoredPool.getClassSchema());
        RecordsOutputFormat.leaveUncompressed(job);
        return job;
    }

    /** For example, {@code JFK-LAX AA1}. The route comes first, so a reducer sees one route after another. */
    static Text key(String flightNumber, String origin, String destination) {
        return new Text(origin + "-" + destination + " " + flightNumber);
    }

    /** Keys each total by its route and flight, which brings the salts of a flight back together. */
    public static final class EligibilityMapper
            extends Mapper<AvroKey<MonthTotal>, NullWritable, Text, AvroValue<MonthTotal>> {
        @Override
        protected void map(AvroKey<MonthTotal> record, NullWritable nothing, Context context)
                throws IOException, InterruptedException {
            MonthTotal total = record.datum();
            Text key = key(total.getFlightNumber(), total.getOrigin(), total.getDestination());
            context.write(key, new AvroValue<>(total));
        }
    }

    /** Sends all of a route's flights to one reducer, since any of them may borrow orders from the others. */
    public static final class RoutePartitioner extends Partitioner<Text, AvroValue<MonthTotal>> {
        @Override
        public int getPartition(Text key, AvroValue<MonthTotal> total, int reducers) {
            int routeHash = WritableComparator.hashBytes(key.getBytes(), key.find(" "));
            return Math.floorMod(BitMixer.mix(routeHash), reducers);
        }
    }
}
