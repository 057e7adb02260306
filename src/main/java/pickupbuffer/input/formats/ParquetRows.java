package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Cell;

/** Rows of a Parquet file: the row groups whose middle lies in the part, and only the columns needed. */
final class ParquetRows extends RowReader {
    private static final byte[] MAGIC = "PAR1".getBytes(UTF_8);

    private final HugePages hugePages = new HugePages();
    private FSDataInputStream stream;
    private FileMetaData about;
    private Iterator<BlockMetaData> groups;
    private ParquetColumn[] columns;
    private long rowsLeftInGroup;
    private long rowNumber;

    ParquetRows(InputFile input) {
        super(input);
    }

    @Override
    void start() throws IOException {
        stream = input.openAt(0);
        byte[] end = new byte[MAGIC.length];
        stream.readFully(input.length - end.length, end);
        if (!Arrays.equals(end, MAGIC) || input.length < 3L * MAGIC.length) {
            throw new EOFException();
        }
        try (ParquetFileReader file = ParquetFileReader.open(
                HadoopInputFile.fromPath(input.path, input.conf),
                HadoopReadOptions.builder(input.conf)
                        .withRange(input.start, input.end)
                        .build())) {
            about = file.getFileMetaData();
            groups = file.getRowGroups().iterator();
        }
        MessageType schema = about.getSchema();
        schema.getPaths().forEach(path -> PastLimitException.requireDepth(path.length));
        columns = new Fields<>(fieldsOf(schema), ParquetRows::fieldsOf, input.options.wantedNames())
                .bindTo(this).entrySet().stream()
                        .map(field -> column(field.getKey(), field.getValue()))
                        .toArray(ParquetColumn[]::new);
    }

    @Override
    boolean advance() throws IOException {
        while (rowsLeftInGroup <= 0) {
            if (!groups.hasNext()) {
                return false;
            }
            startGroup(groups.next());
        }
        for (ParquetColumn column : columns) {
            column.readNext();
        }
        rowsLeftInGroup--;
        rowNumber++;
        row().joinParts();
        return true;
    }

    @Override
    public String place() {
        return "row " + rowNumber;
    }

    @Override
    public String format() {
        String hiveZone = about.getKeyValueMetaData().get(StoredTime.HIVE_ZONE_KEY);
        return hiveZone == null ? "Parquet" : "Parquet, written by Hive in " + Quoting.printable(hiveZone);
    }

    @Override
    public void close() throws IOException {
        columns = null;
        IOUtils.close(hugePages, stream);
    }

    private static Map<String, Type> fieldsOf(Type type) {
        boolean isRecord = type instanceof MessageType
                || (!type.isPrimitive()
                        && !type.isRepetition(Type.Repetition.REPEATED)
                        && type.getLogicalTypeAnnotation() == null);
        return isRecord ? Fields.byName(type.asGroupType().getFields(), Type::getName) : Collections.emptyMap();
    }

    private ParquetColumn column(Fields.Field<Type> field, Cell cell) {
        if (!field.leaf().isPrimitive() || field.leaf().isRepetition(Type.Repetition.REPEATED)) {
            throw wrongType(field.name, "list or group");
        }
        return new ParquetColumn(
                about.getSchema()
                        .getColumnDescription(
                                field.path.stream().map(Type::getName).toArray(String[]::new)),
                new ParquetPages(file(), stream, hugePages),
                new ParquetCell(field.leaf().asPrimitiveType(), about, cell));
    }

    private void startGroup(BlockMetaData group) throws IOException {
        for (ParquetColumn column : columns) {
            ColumnChunkMetaData chunk = chunkOf(group, column.descriptor);
            column.startGroup(chunk);
            if (chunk.getValueCount() != group.getRowCount()) {
                throw new IOException("a column and its row group differ in their number of rows");
            }
        }
        rowsLeftInGroup = group.getRowCount();
        rowNumber = Math.max(rowNumber, group.getRowIndexOffset());
    }

    private static ColumnChunkMetaData chunkOf(BlockMetaData group, ColumnDescriptor column) throws IOException {
        return group.getColumns().stream()
                .filter(chunk -> Arrays.equals(chunk.getPath().toArray(), column.getPath()))
                .findAny()
                .orElseThrow(() -> new IOException("a row group lacks a column"));
    }
}
