package pickupbuffer.jobs;

import java.io.Closeable;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.specific.SpecificRecord;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Records that a task writes into one subfolder of its job's output. The file is made when the first one comes. */
public final class SideOutput<T extends SpecificRecord> implements Closeable {
    private final TaskAttemptContext context;
    private final String folder;
    private DataFileWriter<T> out;

    public SideOutput(TaskAttemptContext context, String folder) {
        this.context = context;
        this.folder = folder;
    }

    public static <T extends SpecificRecord> void writeAll(TaskAttemptContext context, String folder, Stream<T> records)
            throws IOException {
        try (SideOutput<T> out = new SideOutput<>(context, folder)) {
            IOConsumer.forEach(records, out::write);
        }
    }

    public void write(T record) throws IOException {
        if (out == null) {
            out = RecordsOutputFormat.create(context, folder, record.getSchema(), true);
        }
        out.append(record);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(out);
    }
}
