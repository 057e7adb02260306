package pickupbuffer.input.plan;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.BaseFileScanTask;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileContent;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.PartitionField;
import org.apache.iceberg.PartitionSpecParser;
import org.apache.iceberg.SchemaParser;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.exceptions.NotFoundException;
import org.apache.iceberg.hadoop.HadoopTables;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.util.SerializationUtil;
import pickupbuffer.avro.IcebergTask;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.formats.IcebergFiles;
import pickupbuffer.input.formats.ManagedTables;

/** An Iceberg table's current snapshot, as the data files to read. Later commits do not change it. */
final class IcebergTable {
    /** A task holds all that apply to its data file, at about 200 bytes each. */
    private static final long MAX_EQUALITY_DELETES = 1_000_000;

    private final TableMetadata metadata;
    private final IcebergFiles files;

    /** The path is that of the table's folder, or of one of its metadata files. */
    IcebergTable(Path path, Configuration conf) throws IOException {
        boolean isFolder = !ManagedTables.isIcebergMetadata(path);
        if (isFolder && !Locations.fileSystem(path, conf).exists(new Path(path, "metadata/version-hint.text"))) {
            throw new UnusableInputException(Locations.display(path) + " is an Iceberg table whose current version only"
                    + " its catalog knows. Give hive:DATABASE.TABLE, or the path of its current metadata.json file.");
        }
        try {
            BaseTable table = (BaseTable) new HadoopTables(conf).load(path.toString());
            metadata = table.operations().current();
        } catch (RuntimeException failure) {
            throw explain(path, failure);
        }
        String written = StringUtils.stripEnd(metadata.location(), "/");
        String metadataFolder =
                metadata.properties().getOrDefault(TableProperties.WRITE_METADATA_LOCATION, written + "/metadata");
        // Only metadata that is kept inside the table's folder shows where a copy of the table is now.
        boolean showsFolder = new Path(metadataFolder).equals(new Path(written, "metadata"))
                && path.getParent().getName().equals("metadata");
        String inferred = showsFolder ? path.getParent().getParent().toString() : written;
        files = new IcebergFiles(written, isFolder ? path.toString() : inferred, conf);
    }

    Path folder() {
        return new Path(files.foundAt);
    }

    /** Visits each data file with its partition values. Iceberg does not record when a file was changed. */
    void forEachFile(IOBiConsumer<PlannedFile, List<PartitionValue>> visitor) throws IOException {
        String nameMapping = metadata.properties().get(TableProperties.DEFAULT_NAME_MAPPING);

        BaseTable table = new BaseTable(new StaticTableOperations(metadata, files, null), files.foundAt);
        try (CloseableIterable<FileScanTask> tasks = table.newScan().planFiles()) {
            for (FileScanTask task : tasks) {
                requireFewDeletes(task);
                ByteBuffer bytes = ByteBuffer.wrap(SerializationUtil.serializeToBytes(withoutStatistics(task)));
                IcebergTask stored = new IcebergTask(bytes, files.writtenAt, files.foundAt, nameMapping);
                String uri = new Path(files.locate(task.file().path().toString()))
                        .toUri()
                        .toString();
                String format = task.file().format().name();
                PlannedFile file = new PlannedFile(
                        uri, task.length(), 0L, format, new ArrayList<>(), true, null, stored, new ArrayList<>());
                visitor.accept(file, partitionsOf(task));
            }
        } catch (NotFoundException failure) {
            throw explain(folder(), failure);
        }
    }

    /** Each goes by its own name and its source column's. Buckets are left out: their numbers can look like years. */
    private List<PartitionValue> partitionsOf(FileScanTask task) {
        List<PartitionValue> values = new ArrayList<>();
        String[] folders = task.spec().partitionToPath(task.partition()).split("/", -1);
        for (int i = 0; i < task.spec().fields().size(); i++) {
            PartitionField field = task.spec().fields().get(i);
            if (field.transform().toString().matches("identity|year|month|day|hour")) {
                String value = Partitions.unescape(StringUtils.substringAfter(folders[i], "="));
                values.add(new PartitionValue(field.name(), value));
                values.add(new PartitionValue(
                        Objects.toString(metadata.schema().findColumnName(field.sourceId()), ""), value));
            }
        }
        return values;
    }

    /** Those of a delete file take kilobytes, and would be stored again with each data file that it applies to. */
    private static FileScanTask withoutStatistics(FileScanTask task) {
        DeleteFile[] deletes =
                task.deletes().stream().map(DeleteFile::copyWithoutStats).toArray(DeleteFile[]::new);
        String spec = PartitionSpecParser.toJson(task.spec());
        return new BaseFileScanTask(task.file(), deletes, SchemaParser.toJson(task.schema()), spec, null);
    }

    private void requireFewDeletes(FileScanTask task) {
        long held = task.deletes().stream()
                .filter(file -> file.content() == FileContent.EQUALITY_DELETES)
                .mapToLong(DeleteFile::recordCount)
                .sum();
        if (held > MAX_EQUALITY_DELETES) {
            throw new UnusableInputException(Locations.display(folder()) + " has " + Words.number(held)
                    + " equality deletes for one data file, and the limit is " + Words.number(MAX_EQUALITY_DELETES)
                    + ". Compact the table with rewrite_data_files, or use a copy." + ManagedTables.STAGE_IT);
        }
    }

    private static UnusableInputException explain(Path table, RuntimeException failure) {
        String said = ExceptionUtils.getRootCauseMessage(failure);
        String why =
                " cannot be read as an Iceberg table: " + Quoting.printable(StringUtils.substringBefore(said, "\n"));
        if (said.contains("unsupported version")) {
            why = " is an Iceberg table of format " + StringUtils.substringAfterLast(said, " ")
                    + ", and only formats 1 and 2 can be read. Stage it with hive/stage-orders.hql on Hive 4.2"
                    + " or later, since earlier"
                    + " releases cannot read it either, or export it to Parquet with Spark.";
        }
        return new UnusableInputException(Locations.display(table) + why, failure);
    }
}
