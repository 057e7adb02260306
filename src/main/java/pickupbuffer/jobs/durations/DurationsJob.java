package pickupbuffer.jobs.durations;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.AirportRow;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.reference.Airports;
import pickupbuffer.skew.SkewPartitioner;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.RecordsOutputFormat;
import pickupbuffer.storage.SharedFiles;

/** Creates the durations job, and names what it writes. */
public final class DurationsJob {
    public static final String TOTALS = "totals";
    public static final String REJECTS = "rejects";
    public static final String HELD_OUT = "held-out";
    static final String SCAN_REPORTS = "scan-reports";
    static final String REDUCER_REPORTS = "reducer-reports";

    static final String AIRPORTS = "airports";
    static final String READING = "reading";

    private DurationsJob() {}

    public static Job create(Configuration conf, Path spec, Path airports, Path skewPlan, Path readingPlan, Path output)
            throws IOException {
        Job job = Jobs.create(conf, "durations", spec);
        SharedFiles.share(job, AIRPORTS, airports);
        SharedFiles.share(job, READING, readingPlan);
        job.setInputFormatClass(TablesInputFormat.class);
        job.setMapperClass(DurationsMapper.class);
        job.setMapOutputValueClass(BytesWritable.class);
        SkewPartitioner.configure(job, skewPlan);
        job.setReducerClass(DurationsReducer.class);
        RecordsOutputFormat.configure(job, output, TOTALS, MonthTotal.getClassSchema());
        return job;
    }

    static Airports airports(Configuration conf) throws IOException {
        return new Airports(AvroFiles.readAll(SharedFiles.inTask(conf, AIRPORTS), AirportRow.class, conf));
    }
}
