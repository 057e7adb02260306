package pickupbuffer.input.catalog;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import pickupbuffer.avro.Declaration;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.avro.TextLayout;
import pickupbuffer.problem.Quoting;
import pickupbuffer.problem.UnusableInputException;

/** What a metastore's description of a table means. It refuses one whose files are not simply its rows. */
final class HiveTable {
    private static final Pattern PLAIN_FORMATS = Pattern.compile("(Text|MapredParquet|Orc|AvroContainer)InputFormat");
    private static final Pattern SELF_DESCRIBING = Pattern.compile("ParquetHiveSerDe|OrcSerde|AvroSerDe|JsonSerDe");
    private static final Pattern SPARK_FILES = Pattern.compile("(?i)parquet|orc|avro|json|csv");

    private final TableName name;
    private final Table table;
    private final Map<String, String> properties;
    private final String sparkProvider;

    HiveTable(TableName name, Table table) {
        this.name = name;
        this.table = table;
        properties = table.getParameters();
        sparkProvider = properties.get("spark.sql.sources.provider");
        if (table.getTableType().equals("VIRTUAL_VIEW")) {
            throw refusal("a view");
        } else if (isIceberg()) {
            return;
        } else if (Boolean.parseBoolean(properties.get("transactional"))) {
            throw refusal(ManagedTables.TRANSACTIONAL);
        } else if (properties.containsKey("storage_handler")) {
            throw refusal("kept by " + simpleName(properties.get("storage_handler")));
        } else if (sparkProvider != null && !SPARK_FILES.matcher(sparkProvider).matches()) {
            throw refusal("a " + Quoting.printable(sparkProvider) + " table");
        }
    }

    boolean hasPartitions() {
        return !isIceberg() && table.getPartitionKeysSize() > 0;
    }

    NamedTable with(List<Partition> partitions) {
        if (isIceberg()) {
            String metadata = properties.get("metadata_location");
            return new NamedTable(
                    Collections.emptyList(),
                    Optional.of(
                            new Path(metadata != null ? metadata : table.getSd().getLocation())));
        }
        return new NamedTable(
                hasPartitions()
                        ? partitions.stream()
                                .map(partition -> folder(partition.getSd(), valuesOf(partition)))
                                .collect(toList())
                        : Collections.singletonList(folder(table.getSd(), Collections.emptyList())),
                Optional.empty());
    }

    private boolean isIceberg() {
        return "iceberg".equalsIgnoreCase(properties.get("table_type"));
    }

    private List<PartitionValue> valuesOf(Partition partition) {
        List<PartitionValue> values = new ArrayList<>();
        for (int i = 0; i < table.getPartitionKeysSize(); i++) {
            String column = table.getPartitionKeys().get(i).getName();
            values.add(
                    0, NamedTable.partitionValue(column, partition.getValues().get(i)));
        }
        return values;
    }

    private NamedTable.Folder folder(StorageDescriptor storage, List<PartitionValue> values) {
        Map<String, String> serDe = new HashMap<>(storage.getSerdeInfo().getParameters());
        if (sparkProvider != null) {
            // What Spark tells Hive of its own tables may be a placeholder, all but the path.
            String path = values.isEmpty() ? serDe.getOrDefault("path", storage.getLocation()) : storage.getLocation();
            return new NamedTable.Folder(new Path(path), values, null, Optional.empty());
        }
        if (!PLAIN_FORMATS.matcher(simpleName(storage.getInputFormat())).matches()) {
            throw refusal("read by " + simpleName(storage.getInputFormat()));
        }
        serDe.putAll(properties);
        // Hive reads text by place, so the table's names hold even where a partition remembers older ones.
        List<String> columns =
                table.getSd().getCols().stream().map(FieldSchema::getName).collect(toList());
        return new NamedTable.Folder(
                new Path(storage.getLocation()),
                values,
                new Declaration(
                        columns, layout(simpleName(storage.getSerdeInfo().getSerializationLib()), serDe)),
                Optional.ofNullable(serDe.get("serialization.encoding")));
    }

    /** Null for a format that names its own columns. */
    private TextLayout layout(String serDeName, Map<String, String> serDe) {
        if (SELF_DESCRIBING.matcher(serDeName).matches()) {
            return null;
        }
        if (NumberUtils.toInt(serDe.get("skip.footer.line.count")) > 0) {
            throw refusal("text with footer lines");
        }
        int headerLines = NumberUtils.toInt(serDe.get("skip.header.line.count"));
        switch (serDeName) {
            case "LazySimpleSerDe":
                return new TextLayout(
                        character(serDe.getOrDefault("field.delim", serDe.get("serialization.format")), "\001"),
                        serDe.containsKey("escape.delim") ? character(serDe.get("escape.delim"), "\\") : "",
                        "",
                        serDe.getOrDefault("serialization.null.format", "\\N"),
                        headerLines);
            case "OpenCSVSerde":
                return new TextLayout(
                        serDe.getOrDefault("separatorChar", ","),
                        serDe.getOrDefault("escapeChar", "\\"),
                        serDe.getOrDefault("quoteChar", "\""),
                        null,
                        headerLines);
            default:
                throw refusal("read by " + serDeName);
        }
    }

    /** Hive takes a number for a character's code. */
    private static String character(String stated, String otherwise) {
        if (StringUtils.isEmpty(stated)) {
            return otherwise;
        }
        return String.valueOf(
                (char) (stated.matches("-?\\d{1,3}") ? Integer.parseInt(stated) & 0xFF : stated.charAt(0)));
    }

    private static String simpleName(String className) {
        return Quoting.printable(ClassUtils.getShortClassName(className));
    }

    private UnusableInputException refusal(String kind) {
        return new UnusableInputException(
                name + " is " + kind + ", so only Hive can tell its rows." + ManagedTables.STAGE_IT);
    }
}
