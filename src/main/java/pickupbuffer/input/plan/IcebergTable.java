package pickupbuffer.input.plan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileContent;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.HasTableOperations;
import org.apache.iceberg.PartitionField;
import org.apache.iceberg.SchemaParser;
import org.apache.iceberg.SingleValueParser;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.exceptions.NotFoundException;
import org.apache.iceberg.hadoop.HadoopInputFile;
import org.apache.iceberg.hadoop.HadoopTables;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.io.FileIO;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.io.OutputFile;
import org.apache.iceberg.util.PartitionUtil;
import pickupbuffer.avro.IcebergConstant;
import pickupbuffer.avro.IcebergDeletes;
import pickupbuffer.avro.IcebergTask;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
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
        String metadataFolder =
                metadata.properties().getOrDefault(TableProperties.WRITE_METADATA_LOCATION, written + "/metadata");
        // Only metadata that is kept inside the table's folder shows where a copy of the table is now.
        boolean showsFolder = new Path(metadataFolder).equals(new Path(written, "metadata"))
                && path.getParent().getName().equals("metadata");
        String found = isFolder
                ? path.toString()
                : showsFolder ? path.getParent().getParent().toString() : written;
        files = new IcebergFiles(written, found, conf);
    }

    Path folder() {
        return new Path(files.foundAt);
    }

    /** Visits each data file with its partition values. Iceberg does not record when a file was changed. */
    void forEachFile(IOBiConsumer<PlannedFile, List<PartitionValue>> visitor) throws IOException {
        String nameMapping = metadata.properties().get(TableProperties.DEFAULT_NAME_MAPPING);
        String schema = SchemaParser.toJson(metadata.schema());
        BaseTable table = new BaseTable(new StaticTableOperations(metadata, files, null), files.foundAt);
        try (CloseableIterable<FileScanTask> tasks = table.newScan().planFiles()) {
            for (FileScanTask task : tasks) {
                String written = task.file().path().toString();
                IcebergTask stored = new IcebergTask(schema, written, constantsOf(task), deletesOf(task), nameMapping);
                String uri = files.locate(written).toUri().toString();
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

    private List<IcebergConstant> constantsOf(FileScanTask task) {
        List<IcebergConstant> constants = new ArrayList<>();
        PartitionUtil.constantsMap(task).forEach((id, value) -> {
            if (metadata.schema().findField(id) != null) {
                constants.add(new IcebergConstant(
                        id, SingleValueParser.toJson(metadata.schema().findType(id), value)));
            }
        });
        return constants;
    }

    private List<IcebergDeletes> deletesOf(FileScanTask task) {
        List<IcebergDeletes> deletes = new ArrayList<>();
        long held = 0;
        for (DeleteFile file : task.deletes()) {
            boolean byValue = file.content() == FileContent.EQUALITY_DELETES;
            held += byValue ? file.recordCount() : 0;
            deletes.add(new IcebergDeletes(
                    files.locate(file.path().toString()).toUri().toString(),
                    file.format().name(),
                    file.fileSizeInBytes(),
                    file.recordCount(),
                    byValue ? file.equalityFieldIds() : Collections.emptyList()));
        }
        if (held > MAX_EQUALITY_DELETES) {
            throw new UnusableInputException(Locations.display(folder()) + " has " + Words.number(held)
                    + " equality deletes for one data file, and the limit is " + Words.number(MAX_EQUALITY_DELETES)
                    + ". Compact the table with rewrite_data_files, or use a copy." + ManagedTables.STAGE_IT);
        }
        return deletes;
    }

    private static UnusableInputException explain(Path table, RuntimeException failure) {
        String said = ExceptionUtils.getRootCauseMessage(failure);
        String why =
                " cannot be read as an Iceberg table: " + Quoting.printable(StringUtils.substringBefore(said, "\n"));
        if (said.contains("unsupported version")) {
            why = " is an Iceberg table of format " + StringUtils.substringAfterLast(said, " ")
                    + ", and only formats 1 and 2 can be read." + ManagedTables.STAGE_IT;
        }
        return new UnusableInputException(Locations.display(table) + why, failure);
    }

    /**
     * Opens an Iceberg table's files where they are now. They name each other in full, so a copy names the original.
     */
    private static final class IcebergFiles implements FileIO {
        final String writtenAt;
        final String foundAt;

        final Configuration conf;

        IcebergFiles(String writtenAt, String foundAt, Configuration conf) {
            this.writtenAt = writtenAt;
            this.foundAt = foundAt;
            this.conf = conf;
        }

        Path locate(String location) {
            return new Path(
                    location.startsWith(writtenAt + "/") ? foundAt + location.substring(writtenAt.length()) : location);
        }

        @Override
        public InputFile newInputFile(String location) {
            return HadoopInputFile.fromPath(locate(location), conf);
        }

        @Override
        public OutputFile newOutputFile(String location) {
            throw new UnsupportedOperationException("The input is only read.");
        }

        @Override
        public void deleteFile(String location) {
            throw new UnsupportedOperationException("The input is only read.");
        }
    }
}
