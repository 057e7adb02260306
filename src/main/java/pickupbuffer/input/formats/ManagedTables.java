package pickupbuffer.input.formats;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;

/** Spots tables whose files include deleted and replaced rows, so that only the table's own log says which count. */
public final class ManagedTables {
    public static final String TRANSACTIONAL = "a transactional Hive table";
    public static final String STAGE_IT =
            " Copy the rows to plain files first, with the query in hive/stage-orders.hql.";

    private static final Pattern TRANSACTION_FOLDER =
            Pattern.compile("(base_\\d{7}|(delete_)?delta_\\d{7}_\\d{7})(_\\w+)?");

    /** Iceberg numbers its versions in one of these two ways. */
    private static final Pattern ICEBERG_METADATA =
            Pattern.compile("(v\\d+|\\d{5,}-[0-9a-f-]+)(\\.gz)?\\.metadata\\.json");

    private ManagedTables() {}

    /** Whether this is an Iceberg table's folder, or one of its metadata files. */
    public static boolean isIceberg(FileSystem fileSystem, FileStatus entry) throws IOException {
        Path metadata = new Path(entry.getPath(), "metadata");
        List<FileStatus> files = entry.isDirectory() ? childrenIfThere(fileSystem, metadata) : Arrays.asList(entry);
        return files.stream().anyMatch(file -> isIcebergMetadata(file.getPath()));
    }

    public static boolean isIcebergMetadata(Path path) {
        return ICEBERG_METADATA.matcher(path.getName()).matches();
    }

    /** Refuses a file or folder that only such a table has, even a hidden one. */
    public static void refuseIfMarker(FileStatus entry) {
        Path path = entry.getPath();
        String name = path.getName();
        if (name.equals("_delta_log")) {
            throw refusal(path.getParent(), "a Delta table");
        } else if (name.equals(".hoodie")) {
            throw refusal(path.getParent(), "a Hudi table");
        } else if (isIcebergMetadata(path) && path.getParent().getName().equals("metadata")) {
            throw new UnusableInputException(Locations.display(path.getParent().getParent())
                    + " is an Iceberg table. Give exactly that folder, or the table's name.");
        } else if (name.equals("_orc_acid_version")
                || (entry.isDirectory() && TRANSACTION_FOLDER.matcher(name).matches())) {
            throw refusal(path.getParent(), TRANSACTIONAL);
        }
    }

    public static void refuseIfTable(FileSystem fileSystem, Path folder) throws IOException {
        for (Path marker : Arrays.asList(folder, new Path(folder, "_delta_log"), new Path(folder, ".hoodie"))) {
            statusIfThere(fileSystem, marker).forEach(ManagedTables::refuseIfMarker);
        }
        childrenIfThere(fileSystem, new Path(folder, "metadata")).forEach(ManagedTables::refuseIfMarker);
    }

    /** The path's status, or nothing if it is absent or closed to us. */
    public static List<FileStatus> statusIfThere(FileSystem fileSystem, Path path) throws IOException {
        return ifThere(() -> Collections.singletonList(fileSystem.getFileStatus(path)));
    }

    private static List<FileStatus> childrenIfThere(FileSystem fileSystem, Path folder) throws IOException {
        return ifThere(() -> Arrays.asList(fileSystem.listStatus(folder)));
    }

    /** Folders above the input need not be ours to read. */
    private static List<FileStatus> ifThere(IOSupplier<List<FileStatus>> listing) throws IOException {
        try {
            return listing.get();
        } catch (FileNotFoundException | AccessControlException | AccessDeniedException absentOrNotOurs) {
            return Collections.emptyList();
        }
    }

    static UnusableInputException refusal(Path table, String kind) {
        return new UnusableInputException(Locations.display(table) + " is " + kind + ". Its files also hold deleted"
                + " and replaced rows, so reading them as they are would give wrong buffers." + STAGE_IT);
    }
}
