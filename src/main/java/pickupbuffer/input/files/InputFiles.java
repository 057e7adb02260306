package pickupbuffer.input.files;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import pickupbuffer.avro.Declaration;
import pickupbuffer.avro.OldParts;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.hadoop.Locations;
import pickupbuffer.input.catalog.IcebergTable;
import pickupbuffer.input.catalog.ManagedTables;
import pickupbuffer.input.catalog.Metastore;
import pickupbuffer.input.catalog.NamedTable;
import pickupbuffer.input.catalog.TableName;
import pickupbuffer.input.table.ColumnBounds;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.problem.Quoting;
import pickupbuffer.problem.UnusableInputException;
import pickupbuffer.problem.WrongSettingException;
import pickupbuffer.rules.Window;

/** Plans one table from its paths, globs and names in a catalog. */
public final class InputFiles {
    /** Opening a file is mostly waiting, on an object store above all. */
    private static final int FILES_OPENED_AT_ONCE = 16;

    private final TableDescription options;
    private final Configuration conf;
    private final PartitionFilter filter;
    private final OldRows oldRows;
    private final StreamingLogs logs;
    private final FolderWalk walk;
    private final String where;

    private final Set<Path> clearedFolders = new HashSet<>();

    public InputFiles(TableDescription options, Window window, Configuration conf) throws IOException {
        this.options = options;
        this.conf = conf;
        filter = new PartitionFilter(options, window);
        oldRows = new OldRows(options, window);
        logs = new StreamingLogs(conf);
        walk = new FolderWalk(filter, logs, conf);
        for (String path : options.paths) {
            try {
                Optional<TableName> name = TableName.of(path);
                if (name.isPresent()) {
                    addTable(Metastore.describe(name.get(), conf));
                } else {
                    addMatches(Locations.path(path));
                }
            } catch (AccessDeniedException | AccessControlException refused) {
                throw new UnreadableFileException(TableName.display(path), refused);
            }
        }
        where = options.paths.stream().map(TableName::display).collect(joining(", "));
        walk.enterLatestSnapshot(where);
    }

    /** Its files come in order of their paths, and none is empty. Dates are taken to be month first. */
    public PlannedTable plan() throws IOException, InterruptedException {
        Set<Path> distinct = Links.distinct(walk.files.keySet());
        List<Callable<Optional<PlannedFile>>> openings = walk.files.values().stream()
                .filter(file -> distinct.contains(file.status.getPath()))
                .<Callable<Optional<PlannedFile>>>map(file -> file::describe)
                .collect(toList());
        ExecutorService threads = Executors.newFixedThreadPool(FILES_OPENED_AT_ONCE);
        try {
            List<PlannedFile> planned = new ArrayList<>();
            for (Future<Optional<PlannedFile>> file : threads.invokeAll(openings)) {
                file.get().ifPresent(planned::add);
            }
            filter.requireSome(!planned.isEmpty(), where);
            PlannedTable table = new PlannedTable(options.table.name(), planned, filter.skipped(), 0, false);
            OldRows.skip(table);
            return table;
        } catch (ExecutionException failure) {
            throw ExceptionUtils.asRuntimeException(failure.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    /** Refuses an output folder that the next run would read as input. */
    public void requireOutside(Path output) {
        for (Path folder = output;
                folder != null && !FolderWalk.isHidden(folder.getName());
                folder = folder.getParent()) {
            if (walk.foldersRead.contains(folder)) {
                throw new WrongSettingException(
                        "--output is inside " + Locations.display(folder) + ", which " + options.settings.paths.option()
                                + " reads, so the next run would take results for input. Choose a folder outside it.");
            }
        }
    }

    private void addTable(NamedTable table) throws IOException {
        if (table.icebergMetadata.isPresent()) {
            addIceberg(table.icebergMetadata.get());
        }
        for (NamedTable.Folder folder : table.folders) {
            folder.encoding
                    .filter(name -> !Charset.forName(name).equals(options.encoding))
                    .ifPresent(name -> {
                        throw new WrongSettingException("The metastore says that " + Locations.display(folder.path)
                                + " is " + Quoting.printable(name) + " text. Give that as "
                                + options.settings.encoding.option() + ".");
                    });
            FileStatus status;
            try {
                status = Locations.fileSystem(folder.path, conf).getFileStatus(folder.path);
            } catch (FileNotFoundException emptyAsInHive) {
                continue;
            }
            walk.add(new Listed(status, folder.partitions, file -> open(file, folder.declaration)));
        }
    }

    /** Its partitions serve only to choose files. A row's values all come from Iceberg's reader. */
    private void addIceberg(Path path) throws IOException {
        IcebergTable table = new IcebergTable(path, conf);
        walk.foldersRead.add(table.folder());
        Predicate<Function<String, ColumnBounds>> isOld = oldRows.test(table.columns(), Collections.emptyList());
        table.forEachFile((file, partition, rows, bounds) -> {
            file.setOld(isOld.test(bounds) ? new OldParts(1, rows, 0L, 0L) : null);
            FileStatus status = new FileStatus(file.getLength(), false, 0, 0, 0, ScanPlans.path(file));
            walk.add(new Listed(status, Partitions.ending(new Path("/" + partition)), listed -> stamp(file)));
        });
    }

    private void addMatches(Path path) throws IOException {
        FileSystem fileSystem = Locations.fileSystem(path, conf);
        // A name with brackets in it is tried as it stands before it is taken for a glob.
        boolean literal = fileSystem.exists(path);
        FileStatus[] matches =
                literal ? new FileStatus[] {fileSystem.getFileStatus(path)} : Globs.matches(fileSystem, path);
        if (matches == null || matches.length == 0) {
            throw new UnusableInputException(options.settings.paths.option() + ": there is no file or folder at "
                    + Locations.display(path) + ". Check the path.");
        }
        Path spelledOut = path;
        while (!literal && Globs.isGlob(spelledOut)) {
            spelledOut = spelledOut.getParent();
        }
        for (FileStatus match : matches) {
            if (literal && ManagedTables.isIceberg(fileSystem, match)) {
                addIceberg(match.getPath());
                return;
            }
            ManagedTables.refuseIfInside(fileSystem, match.getPath(), clearedFolders);
            ManagedTables.refuseIfMarker(match);
            logs.searchAbove(match.getPath());
            if (literal || !Globs.hides(match.getPath(), path)) {
                Path folder =
                        match.isDirectory() ? match.getPath() : match.getPath().getParent();
                walk.add(new Listed(match, Globs.partitions(folder, spelledOut.depth()), file -> open(file, null)));
            }
        }
    }

    /** The declaration is null unless the metastore describes the file. */
    private Optional<PlannedFile> open(Listed file, Declaration declaration) throws IOException {
        Path path = file.status.getPath();
        Optional<PlannedFile> planned = Format.of(Locations.fileSystem(path, conf), path, file.status.getLen())
                .map(format -> PlannedFile.newBuilder()
                        .setPath(path.toUri().toString())
                        .setLength(file.status.getLen())
                        .setModified(file.status.getModificationTime())
                        .setFormat(format.name())
                        .setPartitions(file.partitions)
                        .setSplittable(format.canSplit(options.encoding))
                        .setDeclaration(declaration)
                        .build());
        planned.filter(found -> found.getFormat().equals(Format.PARQUET.name()))
                .ifPresent(parquet -> oldRows.markRowGroups(parquet, conf));
        return planned;
    }

    /** Iceberg's manifests say all about a file but its time. */
    private Optional<PlannedFile> stamp(PlannedFile file) throws IOException {
        Path path = ScanPlans.path(file);
        FileStatus now = Locations.fileSystem(path, conf).getFileStatus(path);
        file.setPath(now.getPath().toUri().toString());
        file.setModified(now.getModificationTime());
        return Optional.of(file);
    }
}
