package pickupbuffer.storage;

import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyInputFormat;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;

/** The Avro files of one folder, whose name is never taken for a glob. */
public final class RecordsInputFormat<T extends SpecificRecord> extends AvroKeyInputFormat<T> {
    public static void configure(Job job, Path folder, Schema schema) throws IOException {
        job.setInputFormatClass(RecordsInputFormat.class);
        setInputPaths(job, folder);
        AvroJob.setInputKeySchema(job, schema);
        AvroJob.setDataModelClass(job, CompiledModel.class);
    }

    @Override
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        return AvroFiles.list(getInputPaths(job)[0], job.getConfiguration());
    }
}
