package pickupbuffer.input.formats;

import static java.util.stream.Collectors.toList;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.rules.Window;

/** What follows from a stored scan plan. */
public final class ScanPlans {
    private ScanPlans() {}

    public static Window window(ScanPlan plan) {
        return Window.ofEpochDays(plan.getFirstDay(), plan.getLastDay());
    }

    public static Path path(PlannedFile file) {
        return new Path(URI.create(file.getPath()));
    }

    public static PlannedPart part(PlannedTable table, PlannedFile file, long start, long end) {
        return new PlannedPart(table.getTable(), table.getDayFirst(), file, start, end);
    }

    public static List<PlannedFile> files(ScanPlan plan) {
        return plan.getTables().stream()
                .flatMap(table -> table.getFiles().stream())
                .collect(toList());
    }

    public static long bytes(PlannedTable table) {
        return table.getFiles().stream().mapToLong(PlannedFile::getLength).sum();
    }

    /** An estimate of the input's size as plain text. Only speed depends on it. */
    public static long textBytes(ScanPlan plan) {
        return files(plan).stream()
                .mapToLong(file -> file.getLength() * Format.valueOf(file.getFormat()).expansion)
                .sum();
    }

    public static FileStatus requireUnchanged(PlannedFile file, Configuration conf) throws IOException {
        Path path = path(file);
        String how = " has changed";
        try {
            FileStatus now = Locations.fileSystem(path, conf).getFileStatus(path);
            // Some object stores list a file's time in milliseconds, but give whole seconds for the one file.
            if (now.getLen() == file.getLength() && now.getModificationTime() / 1000 == file.getModified() / 1000) {
                return now;
            }
        } catch (FileNotFoundException gone) {
            how = " has gone";
        }
        // Its rows could be a mixture of the old file's and the new one's.
        throw new UnusableInputException(Locations.display(path) + how
                + " since the run listed its input. Start the run again once nothing is writing there.");
    }
}
