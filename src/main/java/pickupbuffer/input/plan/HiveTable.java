package pickupbuffer.input.plan;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import pickupbuffer.avro.Declaration;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.avro.TextLayout;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.formats.ManagedTables;
import pickupbuffer.input.table.TableDescription;

/** Lists a table's files from Hive's metastore. It refuses a table whose files are not simply its rows. */
final class HiveTable {
    private static final Pattern PLAIN_FORMATS = Pattern.compile("(Text|MapredParquet|Orc|AvroContainer)InputFormat");
    private static final Pattern SELF_DESCRIBING = Pattern.compile("ParquetHiveSerDe|OrcSerde|AvroSerDe|JsonSerDe");
    private static final Pattern SPARK_FILES = Pattern.compile("(?i)parquet|orc|avro|json|csv");

    private static final String SPARK_PROVIDER = "spark.sql.sources.provider";

    private final TableName name;
    private final TableDescription description;
    private final InputFiles files;
    private final List<Partition> partitions = new ArrayList<>();
    private Table table;
    private Map<String, String> properties;

    HiveTable(TableName name, TableDescription description, InputFiles files) {
        this.name = name;
        this.description = description;
        this.files = files;
    }

    void listFiles(Configuration conf) throws IOException {
        readFromMetastore(conf);
        if (isIceberg()) {
            files.addIceberg(new Path(
                    properties.getOrDefault("metadata_location", table.getSd().getLocation())));
        } else if (table.getPartitionKeysSize() == 0) {
            listFolder(table.getSd(), Collections.emptyList(), properties);
        }
        for (Partition partition : partitions) {
            List<PartitionValue> values = new ArrayList<>();
            Iterator<String> stored = partition.getValuesIterator();
            table.getPartitionKeys().forEach(key -> values.add(0, Partitions.value(key.getName(), stored.next())));
            Map<String, String> own = partition.isSetParameters() ? partition.getParameters() : Collections.emptyMap();
            listFolder(partition.getSd(), values, own);
        }
    }

    private void requirePlainRows() {
        String sparkProvider = properties.get(SPARK_PROVIDER);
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

    private void readFromMetastore(Configuration conf) throws IOException {
        try (Metastore metastore = new Metastore(name, conf)) {
            table = metastore.table();
            properties = table.getParameters();
            requirePlainRows();
            if (!isIceberg() && table.getPartitionKeysSize() > 0) {
                partitions.addAll(metastore.partitions());
            }
        }
    }

    private boolean isIceberg() {
        return "iceberg".equalsIgnoreCase(properties.get("table_type"));
    }

    private void listFolder(StorageDescriptor storage, List<PartitionValue> values, Map<String, String> own)
            throws IOException {
        // As in Hive, a partition has its table's properties, except where it has its own.
        Map<String, String> serDe = new HashMap<>(table.getSd().getSerdeInfo().getParameters());
        Stream.of(properties, storage.getSerdeInfo().getParameters(), own).forEach(serDe::putAll);
        if (properties.containsKey(SPARK_PROVIDER)) {
            // What Spark tells Hive of its own tables may be a placeholder, all but the path.
            String path = values.isEmpty() ? serDe.getOrDefault("path", storage.getLocation()) : storage.getLocation();
            files.addHiveFolder(new Path(path), values, null);
            return;
        }
        if (!PLAIN_FORMATS.matcher(simpleName(storage.getInputFormat())).matches()) {
            throw refusal("read by " + simpleName(storage.getInputFormat()));
        }

        String encoding = serDe.get("serialization.encoding");
        if (encoding != null && !Charset.forName(encoding).equals(description.encoding)) {
            throw new WrongSettingException("The metastore says that " + name + " is " + Quoting.printable(encoding)
                    + " text. Give that as " + description.settings.encoding + ".");
        }
        // Hive reads text by position, so the table's names hold even where a partition remembers older ones.
        List<String> columns =
                table.getSd().getCols().stream().map(FieldSchema::getName).collect(toList());
        TextLayout layout = layout(simpleName(storage.getSerdeInfo().getSerializationLib()), serDe);
        files.addHiveFolder(new Path(storage.getLocation()), values, new Declaration(columns, layout));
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
                String delimiter =
                        character(serDe.getOrDefault("field.delim", serDe.get("serialization.format")), "\001");
                String escaper = serDe.containsKey("escape.delim") ? character(serDe.get("escape.delim"), "\\") : "";
                String nullMarker = serDe.getOrDefault("serialization.null.format", "\\N");
                return new TextLayout(delimiter, escaper, "", nullMarker, headerLines);
            case "OpenCSVSerde":
                String separator = serDe.getOrDefault("separatorChar", ",");
                String escape = serDe.getOrDefault("escapeChar", "\\");
                return new TextLayout(separator, escape, serDe.getOrDefault("quoteChar", "\""), null, headerLines);
            default:
                throw refusal("read by " + serDeName);
        }
    }

    /** Hive takes a number for a character's code. */
    private static String character(String stated, String otherwise) {
        if (StringUtils.isEmpty(stated)) {
            return otherwise;
        }
        if (stated.matches("-?\\d{1,3}")) {
            return String.valueOf((char) (Integer.parseInt(stated) & 0xFF));
        }
        return stated.substring(0, 1);
    }

    private static String simpleName(String className) {
        return Quoting.printable(ClassUtils.getShortClassName(className));
    }

    private UnusableInputException refusal(String kind) {
        return new UnusableInputException(
                name + " is " + kind + ", so only Hive can tell its rows." + ManagedTables.STAGE_IT);
    }
}
