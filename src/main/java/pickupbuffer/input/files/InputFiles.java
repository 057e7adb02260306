package pickupbuffer.input.files;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.problem.Quoting;
import pickupbuffer.problem.UnusableInputException;
import pickupbuffer.problem.WrongSettingException;
import pickupbuffer.rules.Window;
import pickupbuffer.storage.Locations;

/** The files of one table: its paths and globs, followed into folders, without hidden files and old partitions. */
public final class InputFiles {
    private final TableOptions options;
    private final Configuration conf;
    private final LocalDate firstDayNeeded;
    private final SortedMap<Path, FileStatus> files = new TreeMap<>();
    private final Set<Path> clearedFolders = new HashSet<>();
    private final Set<Path> foldersRead = new HashSet<>();
    private boolean sawPartitionColumn;
    private int skippedPartitions;

    public InputFiles(TableOptions options, Window window, Configuration conf) throws IOException {
        this.options = options;
        this.conf = conf;
        firstDayNeeded = window.first().minusDays(Window.SLACK_DAYS);
        for (String path : options.paths) {
            addMatches(Locations.path(path));
        }
        String where = options.paths.stream()
                .map(path -> Locations.display(Locations.path(path)))
                .collect(joining(", "));
        if (files.isEmpty()) {
            throw new UnusableInputException(
                    skippedPartitions > 0
                            ? "Every partition of " + where + " is from before " + firstDayNeeded
                                    + ". Give an earlier --as-of, or newer " + options.table + "."
                            : "The input is empty: " + where + " holds no " + options.table
                                    + ". Check the export that writes it. Names that start with _ or . are"
                                    + " skipped, and a pipe cannot be read.");
        }
        if (options.partitionColumn.isPresent() && !sawPartitionColumn) {
            throw new WrongSettingException(options.settings.partitionColumn.option() + " is "
                    + Quoting.quoted(options.partitionColumn.get()) + ", but no folder of " + where + " is named "
                    + options.partitionColumn.get() + "=DATE. Correct the name, or leave the option out.");
        }
    }

    /** In order of their paths, and none empty. */
    public List<FileStatus> files() {
        return new ArrayList<>(files.values());
    }

    public long bytes() {
        return files.values().stream().mapToLong(FileStatus::getLen).sum();
    }

    /** An estimate of the table's size as plain text, from its first file's format. */
    public long textBytes() throws IOException {
        return bytes() * expansion(files.firstKey());
    }

    public int skippedPartitions() {
        return skippedPartitions;
    }

    /** Refuses an output folder that the next run would read as input. */
    public void requireOutside(Path output) {
        for (Path folder = output; folder != null && !isHidden(folder.getName()); folder = folder.getParent()) {
            if (foldersRead.contains(folder)) {
                throw new WrongSettingException(
                        "--output is inside " + Locations.display(folder) + ", which " + options.settings.paths.option()
                                + " reads, so the next run would take results for input. Choose a folder outside it.");
            }
        }
    }

    public boolean canSplit(Path file) throws IOException {
        return canSplit(formatOf(file));
    }

    /** About how many bytes of plain text hold the same rows as one of this file's bytes. */
    public int expansion(Path file) throws IOException {
        return formatOf(file).expansion();
    }

    /** Whether a reader must load a large block to see even one row. */
    public boolean isColumnar(Path file) throws IOException {
        Format format = formatOf(file);
        return format == Format.PARQUET || format == Format.ORC;
    }

    private boolean canSplit(Format format) {
        return format == Format.TEXT
                ? RecordBoundaries.canSplit(options.encoding)
                : format == Format.AVRO || format == Format.PARQUET || format == Format.ORC;
    }

    private Format formatOf(Path file) throws IOException {
        return Format.of(Locations.fileSystem(file, conf), file, files.get(file).getLen());
    }

    private void addMatches(Path path) throws IOException {
        FileSystem fileSystem = Locations.fileSystem(path, conf);
        // A name with brackets in it is tried as it stands before it is taken for a glob.
        boolean literal = fileSystem.exists(path);
        FileStatus[] matches = literal ? new FileStatus[] {fileSystem.getFileStatus(path)} : glob(fileSystem, path);
        if (matches == null || matches.length == 0) {
            throw new UnusableInputException(options.settings.paths.option() + ": there is no file or folder at "
                    + Locations.display(path) + ". Check the path.");
        }
        for (FileStatus match : matches) {
            ManagedTables.refuseIfInside(fileSystem, match.getPath(), clearedFolders);
            ManagedTables.refuseIfMarker(match);
            if ((literal || !isHiddenByGlob(match.getPath(), path))
                    && !isInOldPartition(match.getPath().getParent())) {
                add(fileSystem, match);
            }
        }
    }

    private static FileStatus[] glob(FileSystem fileSystem, Path pattern) throws IOException {
        try {
            return StringUtils.containsAny(pattern.toUri().getPath(), "*?[{") ? fileSystem.globStatus(pattern) : null;
        } catch (IOException failure) {
            if (failure.getMessage() != null && failure.getMessage().startsWith("Illegal file pattern")) {
                return null;
            }
            throw failure;
        }
    }

    private void add(FileSystem fileSystem, FileStatus entry) throws IOException {
        if (!entry.isDirectory()) {
            if (entry.getLen() > 0) {
                files.put(entry.getPath(), entry);
            }
        } else if (!isOldPartition(entry.getPath())) {
            foldersRead.add(entry.getPath());
            refuseBrokenLinks(entry.getPath());
            FileStatus[] children = fileSystem.listStatus(entry.getPath());
            Arrays.stream(children).forEach(ManagedTables::refuseIfMarker);
            for (FileStatus child : children) {
                if (!isHidden(child.getPath().getName())) {
                    add(fileSystem, child);
                }
            }
        }
    }

    /** Hadoop leaves them out of a listing without a word. */
    private static void refuseBrokenLinks(Path folder) {
        File[] broken = Locations.isLocal(folder)
                ? Locations.localFile(folder).listFiles(file -> !file.exists() && !isHidden(file.getName()))
                : null;
        if (broken != null && broken.length > 0) {
            throw new UnusableInputException(Quoting.printable(broken[0].toString())
                    + " is a link to a file that is not there. Mend or remove it.");
        }
    }

    private boolean isInOldPartition(Path folder) {
        return folder != null && (isOldPartition(folder) || isInOldPartition(folder.getParent()));
    }

    private boolean isOldPartition(Path folder) {
        Optional<Partition> partition = Partition.of(folder)
                .filter(named -> options.partitionColumn.map(named::isNamed).orElse(false));
        sawPartitionColumn |= partition.isPresent();
        boolean old = partition.isPresent() && partition.get().endsBefore(firstDayNeeded);
        skippedPartitions += old ? 1 : 0;
        return old;
    }

    /** A wildcard at any depth skips hidden names. A hidden name that the user spelled out is read. */
    private static boolean isHiddenByGlob(Path match, Path pattern) {
        return match != null
                && pattern != null
                && ((isHidden(match.getName()) && !isHidden(pattern.getName()))
                        || isHiddenByGlob(match.getParent(), pattern.getParent()));
    }

    /** An ending of {@code ._COPYING_} marks a file that {@code hadoop fs -put} has not finished. */
    private static boolean isHidden(String name) {
        return name.startsWith("_") || name.startsWith(".") || name.endsWith("._COPYING_");
    }
}
