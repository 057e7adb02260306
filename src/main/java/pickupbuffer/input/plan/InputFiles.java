package pickupbuffer.input.plan;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import pickupbuffer.avro.Declaration;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.input.formats.Format;
import pickupbuffer.input.formats.ManagedTables;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.input.formats.UnreadableFileException;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.rules.Window;

/** Lists the data files of one table, from its paths, globs and names in a catalog. */
public final class InputFiles {
    /** Opening a file is mostly waiting, on an object store above all. */
    private static final int FILES_OPENED_AT_ONCE = 16;

    private final TableDescription description;
    private final Configuration conf;
    private final PartitionFilter filter;
    private final StreamingLogs logs;
    private final SortedMap<Path, PlannedFile> files = new TreeMap<>();
    private final Set<Path> foldersRead = new HashSet<>();
    private final Set<Path> foldersSearched = new HashSet<>();

    public InputFiles(TableDescription description, Window window, Configuration conf) throws IOException {
        this.description = description;
        this.conf = conf;
        filter = new PartitionFilter(description, window);
        logs = new StreamingLogs(conf);
        for (String path : description.paths) {
            try {
                Optional<TableName> name = TableName.of(path);
                if (name.isPresent()) {
                    new HiveTable(name.get(), description, this).listFiles(conf);
                } else {
                    addMatches(Locations.path(path));
                }
            } catch (AccessDeniedException | AccessControlException refused) {
                throw new UnreadableFileException(TableName.display(path), refused);
            }
        }
        filter.listLatestSnapshot();
    }

    /** Its files come in order of their paths, and none is empty. Dates are taken to be month first. */
    public PlannedTable plan() throws IOException, InterruptedException {
        List<Callable<Optional<PlannedFile>>> openings = new ArrayList<>();
        Links.distinct(files.keySet()).forEach(path -> openings.add(() -> open(path, files.get(path))));
        ExecutorService threads = Executors.newFixedThreadPool(FILES_OPENED_AT_ONCE);
        try {
            List<PlannedFile> planned = new ArrayList<>();
            for (Future<Optional<PlannedFile>> file : threads.invokeAll(openings)) {
                file.get().ifPresent(planned::add);
            }
            filter.requireSome(!planned.isEmpty());
            return new PlannedTable(description.table.name(), planned, filter.skipped, false);
        } catch (ExecutionException failure) {
            throw ExceptionUtils.asRuntimeException(failure.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    /** Refuses an output folder that the next run would read as input. */
    public void requireOutside(Path output) {
        for (Path folder = output;
                folder != null && !Locations.isHidden(folder.getName());
                folder = folder.getParent()) {
            if (foldersRead.contains(folder)) {
                throw new WrongSettingException(
                        "--output is inside " + Locations.display(folder) + ", which " + description.settings.paths
                                + " reads, so the next run would take results for input. Choose a folder outside it.");
            }
        }
    }

    /** As in Hive, a folder that does not exist is empty. The declaration may be null. */
    void addHiveFolder(Path folder, List<PartitionValue> partitions, Declaration declaration) throws IOException {
        FileSystem fileSystem = Locations.fileSystem(folder, conf);
        if (fileSystem.exists(folder)) {
            walk(fileSystem.getFileStatus(folder), partitions, declaration);
        }
    }

    /** Its partitions serve only to choose files. A row's values all come from Iceberg's reader. */
    void addIceberg(Path path) throws IOException {
        IcebergTable table = new IcebergTable(path, conf);
        foldersRead.add(table.folder());
        table.forEachFile(
                (file, partitions) -> filter.visit(ScanPlans.path(file), partitions, () -> add(file, partitions)));
    }

    private void addMatches(Path path) throws IOException {
        FileSystem fileSystem = Locations.fileSystem(path, conf);
        // A name with brackets in it is tried as it stands before it is taken for a glob.
        boolean literal = fileSystem.exists(path);
        if (literal && ManagedTables.isIceberg(fileSystem, fileSystem.getFileStatus(path))) {
            addIceberg(fileSystem.makeQualified(path));
            return;
        }
        FileStatus[] matches = literal ? new FileStatus[] {fileSystem.getFileStatus(path)} : glob(fileSystem, path);
        if (ArrayUtils.isEmpty(matches)) {
            throw new UnusableInputException(description.settings.paths + ": there is no file or folder at "
                    + Locations.display(path) + ". Check the path.");
        }
        Path given = path;
        while (!literal && StringUtils.containsAny(given.toUri().getPath(), "*?[{")) {
            given = given.getParent();
        }
        for (FileStatus match : matches) {
            // A path may point inside a table, below the folder that holds its log.
            Path parent = match.getPath().getParent();
            for (Path above = parent; above != null && foldersSearched.add(above); above = above.getParent()) {
                ManagedTables.refuseIfTable(fileSystem, above);
                logs.search(above);
            }
            ManagedTables.refuseIfMarker(match);
            if (literal || !wildcardMatchedHiddenName(match.getPath(), path)) {
                Path folder = match.isDirectory() ? match.getPath() : parent;
                walk(match, Partitions.of(folder, given.depth()), null);
            }
        }
    }

    private void walk(FileStatus entry, List<PartitionValue> partitions, Declaration declaration) throws IOException {
        Path path = entry.getPath();
        filter.visit(path, partitions, () -> {
            if (entry.isDirectory()) {
                for (FileStatus child : children(path)) {
                    Path inner = child.getPath();
                    walk(child, child.isDirectory() ? Partitions.into(inner, partitions) : partitions, declaration);
                }
            } else if (entry.getLen() > 0 && !logs.isUncommitted(path)) {
                String uri = path.toUri().toString();
                long modified = entry.getModificationTime();
                PlannedFile file = new PlannedFile(
                        uri, entry.getLen(), modified, "", partitions, true, declaration, null, new ArrayList<>());
                add(file, partitions);
            }
        });
    }

    private List<FileStatus> children(Path folder) throws IOException {
        foldersRead.add(folder);
        if (Links.leadsBack(folder)) {
            return new ArrayList<>();
        }
        Links.refuseBroken(folder);
        List<FileStatus> children =
                new ArrayList<>(Arrays.asList(Locations.fileSystem(folder, conf).listStatus(folder)));
        children.forEach(ManagedTables::refuseIfMarker);
        IOConsumer.forEach(children, logs::readIfLog);
        children.removeIf(child -> Locations.isHidden(child.getPath().getName()));
        return children;
    }

    private void add(PlannedFile file, List<PartitionValue> partitions) {
        filter.requireInSnapshot(ScanPlans.path(file), partitions);
        files.putIfAbsent(ScanPlans.path(file), file);
    }

    /** Fills in what the listing does not say: a file's format or, for Iceberg, its time. Empty if it is not data. */
    private Optional<PlannedFile> open(Path path, PlannedFile file) {
        try {
            FileSystem fileSystem = Locations.fileSystem(path, conf);
            if (file.getIceberg() != null) {
                FileStatus now = fileSystem.getFileStatus(path);
                file.setPath(now.getPath().toUri().toString());
                file.setModified(now.getModificationTime());
                return Optional.of(file);
            }
            return Format.of(fileSystem, path, file.getLength()).map(format -> {
                file.setFormat(format.name());
                file.setSplittable(format.canSplit(description.encoding));
                return file;
            });
        } catch (IOException failure) {
            throw new UnreadableFileException(Locations.display(path), failure);
        }
    }

    private static FileStatus[] glob(FileSystem fileSystem, Path pattern) throws IOException {
        try {
            return fileSystem.globStatus(pattern);
        } catch (IOException failure) {
            if (Strings.CS.startsWith(failure.getMessage(), "Illegal file pattern")) {
                return new FileStatus[0];
            }
            throw failure;
        }
    }

    /** A hidden name that the user spelled out is read. */
    private static boolean wildcardMatchedHiddenName(Path match, Path pattern) {
        if (match == null || pattern == null) {
            return false;
        }
        if (Locations.isHidden(match.getName()) && !Locations.isHidden(pattern.getName())) {
            return true;
        }
        return wildcardMatchedHiddenName(match.getParent(), pattern.getParent());
    }
}
