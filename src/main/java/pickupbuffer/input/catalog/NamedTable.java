package pickupbuffer.input.catalog;

import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.Declaration;
import pickupbuffer.avro.PartitionValue;

/** Where a metastore's table has its rows: in folders, or wherever an Iceberg metadata file says. */
public final class NamedTable {
    public final List<Folder> folders;
    public final Optional<Path> icebergMetadata;

    /** A partition, or all of a table that has none. */
    public static final class Folder {
        public final Path path;
        public final List<PartitionValue> partitions;
        /** Null if only the files say what they hold. */
        public final Declaration declaration;

        public final Optional<String> encoding;

        Folder(Path path, List<PartitionValue> partitions, Declaration declaration, Optional<String> encoding) {
            this.path = path;
            this.partitions = partitions;
            this.declaration = declaration;
            this.encoding = encoding;
        }
    }

    NamedTable(List<Folder> folders, Optional<Path> icebergMetadata) {
        this.folders = folders;
        this.icebergMetadata = icebergMetadata;
    }

    /** Hive and Spark file the rows that have no value under a name of their own. */
    public static PartitionValue partitionValue(String column, String stored) {
        return new PartitionValue(column, stored.equals("__HIVE_DEFAULT_PARTITION__") ? "" : stored);
    }
}
