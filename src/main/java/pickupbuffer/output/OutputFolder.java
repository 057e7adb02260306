package pickupbuffer.output;

import java.io.File;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.Buffer;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.config.RunId;
import pickupbuffer.summary.DatasetSize;

/** Where everything lies under {@code --output}. */
public final class OutputFolder {
    public static final Setting<String> PATH = Setting.of("output", "DIR", Values::text);

    public final Path root;
    public final Configuration conf;
    public final FileSystem fileSystem;

    OutputFolder(Path root, Configuration conf, FileSystem fileSystem) {
        this.root = root;
        this.conf = conf;
        this.fileSystem = fileSystem;
    }

    public OutputFolder(Path root, Configuration conf) throws IOException {
        this(root, conf, Locations.fileSystem(root, conf));
    }

    public Path buffersFile(LocalDate asOf) {
        return new Path(root, "buffers/as_of=" + asOf + "/buffers.avro");
    }

    public Path dataset(Dataset kind, RunId run) {
        return new Path(datasetRoot(kind), run.folderName());
    }

    public Path scratch(RunId run) {
        return new Path(scratchRoot(), run.folderName());
    }

    public Optional<LocalDate> latest() throws IOException {
        return latestBefore(LocalDate.MAX);
    }

    /** The latest published date before this one. */
    public Optional<LocalDate> latestBefore(LocalDate date) throws IOException {
        NavigableSet<LocalDate> dates = new TreeSet<>();
        for (FileStatus folder : list(new Path(root, "buffers"))) {
            String name = folder.getPath().getName();
            if (name.startsWith("as_of=") && folder.isDirectory()) {
                Values.attempt(name.substring("as_of=".length()), Values::date).ifPresent(dates::add);
            }
        }
        for (LocalDate candidate : dates.headSet(date, false).descendingSet()) {
            if (exists(buffersFile(candidate))) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    /** The date asked for, or else the latest. */
    public LocalDate requirePublished(Optional<LocalDate> asOf) throws IOException {
        String where = Locations.display(root);
        LocalDate latest = latest().orElseThrow(() ->
                new UnusableInputException("Nothing is published in " + where + ". Check --output, or `run` first."));
        if (asOf.isPresent() && !exists(buffersFile(asOf.get()))) {
            LocalDate nearest = latestBefore(asOf.get()).orElse(latest);
            String earlier = nearest.equals(latest) ? "" : ", and the nearest earlier one is " + nearest;
            throw new WrongSettingException("Nothing is published for " + asOf.get() + " in " + where
                    + ". The latest date is " + latest + earlier + ".");
        }
        return asOf.orElse(latest);
    }

    /** Withdrawing a date deletes its file and leaves its folder, which tells it from a folder that was lost. */
    public boolean isWithdrawn(LocalDate asOf) throws IOException {
        Path file = buffersFile(asOf);
        return !exists(file) && exists(file.getParent());
    }

    /** The run whose buffers are published for a date. Refuses a file of a newer format. */
    public Optional<RunId> publishedRun(LocalDate asOf) throws IOException {
        Path file = buffersFile(asOf);
        if (!exists(file)) {
            return Optional.empty();
        }
        return Optional.of(RunId.parse(AvroFiles.first(file, Buffer.class, conf).getRunId()));
    }

    /** A date that a newer version published is not ours to replace. A damaged one is, since that repairs it. */
    public Optional<RunId> requireReplaceable(LocalDate asOf) throws IOException {
        try {
            return publishedRun(asOf);
        } catch (AvroFiles.DamagedFileException repairedByReplacing) {
            return Optional.empty();
        }
    }

    public void makeFolder(Path folder) throws IOException {
        if (!fileSystem.mkdirs(folder)) {
            throw new IOException("Could not create " + Locations.display(folder));
        }
    }

    public void delete(Path path) throws IOException {
        if (!fileSystem.delete(path, true) && exists(path)) {
            throw new IOException("Could not delete " + Locations.display(path));
        }
    }

    /** Fails if this user may not look, where Hadoop's local file system would say that there is no such file. */
    boolean exists(Path path) throws IOException {
        if (fileSystem.exists(path)) {
            return true;
        }
        Path parent = path.getParent();
        if (Locations.isLocal(path) && exists(parent) && isClosedFolder(Locations.localFile(parent))) {
            throw new IOException("Permission denied: " + Locations.display(parent));
        }
        return false;
    }

    private static boolean isClosedFolder(File local) {
        return local.isDirectory() && !local.canExecute();
    }

    Path datasetRoot(Dataset kind) {
        return new Path(root, kind.folderName());
    }

    /** A file for each run that has datasets and is not published. Its time is when that was first seen. */
    Path retiredRoot() {
        return new Path(root, "_retired");
    }

    Path retiredMark(RunId run) {
        return new Path(retiredRoot(), run.folderName());
    }

    Path scratchRoot() {
        return new Path(root, "_work");
    }

    List<FileStatus> list(Path folder) throws IOException {
        return exists(folder) ? Arrays.asList(fileSystem.listStatus(folder)) : Collections.emptyList();
    }

    /** A summary records the files and bytes of each part of its run, so that a missing one is noticed. */
    public DatasetSize measure(String name, Path path) throws IOException {
        List<FileStatus> files = avroFiles(path);
        return new DatasetSize(
                name, files.size(), files.stream().mapToLong(FileStatus::getLen).sum());
    }

    /** The file of a dataset that has only one, or empty if it is gone. */
    public Optional<Path> onlyFile(Path folder) throws IOException {
        return avroFiles(folder).stream().findFirst().map(FileStatus::getPath);
    }

    public List<FileStatus> avroFiles(Path path) throws IOException {
        return exists(path) ? AvroFiles.list(path, conf) : Collections.emptyList();
    }
}
