package pickupbuffer.input.plan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.HasTableOperations;
import org.apache.iceberg.PartitionField;
import org.apache.iceberg.ScanTaskParser;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.exceptions.NotFoundException;
import org.apache.iceberg.hadoop.HadoopTables;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.util.JsonUtil;
import pickupbuffer.avro.IcebergTask;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.formats.IcebergFiles;
import pickupbuffer.input.formats.OtherFiles;

/** An Iceberg table's current snapshot, as the data files to read. Later commits do not change it. */
final class IcebergTable {
    private final TableMetadata metadata;
    private final IcebergFiles files;

    /** The path is that of the table's folder, or of one of its metadata files. */
    IcebergTable(Path path, Configuration conf) throws IOException {
        boolean isFolder = !ManagedTables.isIcebergMetadata(path);
        if (isFolder && !Locations.fileSystem(path, conf).exists(new Path(path, "metadata/version-hint.text"))) {
            throw new UnusableInputException(
                    Locations.display(path) + " is an Iceberg table whose current version only its"
                            + " catalog knows. Give hive:DATABASE.TABLE, or the path of its current"
                            + " metadata.json file.");
        }
        try {
            metadata = ((HasTableOperations) new HadoopTables(conf).load(path.toString()))
                    .operations()
                    .current();
        } catch (RuntimeException failure) {
            throw explain(path, failure);
        }
        String written = StringUtils.stripEnd(metadata.location(), "/");
        Path folder = isFolder ? path : path.getParent();
        files = new IcebergFiles(
                written,
                isFolder
                        ? path.toString()
                        : folder.getName().equals("metadata")
                                ? folder.getParent().toString()
                                : written,
                conf);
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
                String path =
                        files.locate(task.file().path().toString()).toUri().toString();
                String format = task.file().format().name();
                IcebergTask stored =
                        new IcebergTask(withoutStatistics(task), nameMapping, files.writtenAt, files.foundAt);
                visitor.accept(
                        new PlannedFile(path, task.length(), 0L, format, Collections.emptyList(), true, null, stored),
                        partitionsOf(task));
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

    /** A column's least and greatest value may be a passenger's, and no task needs them. */
    private static String withoutStatistics(FileScanTask task) throws IOException {
        JsonNode json = JsonUtil.mapper().readTree(ScanTaskParser.toJson(task));
        for (JsonNode file : json.findParents("file-path")) {
            ((ObjectNode) file)
                    .remove(Arrays.asList(
                            "lower-bounds",
                            "upper-bounds",
                            "column-sizes",
                            "value-counts",
                            "null-value-counts",
                            "nan-value-counts"));
        }
        return json.toString();
    }

    private static UnusableInputException explain(Path table, RuntimeException failure) {
        String said = ExceptionUtils.getRootCauseMessage(failure);
        return new UnusableInputException(
                said.contains("unsupported version")
                        ? Locations.display(table) + " is an Iceberg table of format "
                                + StringUtils.substringAfterLast(said, " ") + ", and only formats 1 and 2 can be read."
                                + OtherFiles.STAGE_IT
                        : Locations.display(table) + " cannot be read as an Iceberg table: "
                                + Quoting.printable(StringUtils.substringBefore(said, "\n")),
                failure);
    }
}
