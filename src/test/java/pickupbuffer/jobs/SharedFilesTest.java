package pickupbuffer.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import pickupbuffer.testing.Product;

class SharedFilesTest {
    @Test
    void aFileInTheWorkingFolderIsReadOnlyWhereTheCachePutIt() throws IOException {
        Job job = Job.getInstance(Product.configuration());
        org.apache.hadoop.fs.Path original = new org.apache.hadoop.fs.Path("file:/run/stray.avro");
        SharedFiles.share(job, "stray", original);
        Path stray = Files.createFile(Path.of("pickup-buffer-stray.avro").toAbsolutePath());
        try {
            assertThat(SharedFiles.inTask(job.getConfiguration(), "stray")).isEqualTo(original);

            SharedFiles.cacheAll(job);

            assertThat(SharedFiles.inTask(job.getConfiguration(), "stray").toUri())
                    .hasPath(stray.toString());
        } finally {
            Files.delete(stray);
        }
    }
}
