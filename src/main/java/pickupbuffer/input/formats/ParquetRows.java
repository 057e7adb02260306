package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.Util;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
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
        ParquetMetadata footer = readFooter();
        about = footer.getFileMetaData();
        groups = footer.getBlocks().iterator();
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

    /** Parquet's library fails on a logical type that is newer than it is, so those are taken out first. */
    private ParquetMetadata readFooter() throws IOException {
        byte[] end = new byte[Integer.BYTES + MAGIC.length];
        stream.readFully(Math.max(0, input.length - end.length), end);
        long start = input.length - end.length - EndianUtils.readSwappedUnsignedInteger(end, 0);
        if (start < MAGIC.length || !Arrays.equals(Arrays.copyOfRange(end, Integer.BYTES, end.length), MAGIC)) {
            throw new EOFException();
        }
        stream.seek(start);
        org.apache.parquet.format.FileMetaData stored = Util.readFileMetaData(new BufferedInputStream(stream));
        stored.getSchema().stream()
                .filter(column ->
                        column.isSetLogicalType() && !column.getLogicalType().isSet())
                .forEach(column -> column.unsetLogicalType());
        ByteArrayOutputStream known = new ByteArrayOutputStream();
        Util.writeFileMetaData(stored, known);
        return new ParquetMetadataConverter()
                .readParquetMetadata(
                        new ByteArrayInputStream(known.toByteArray()),
                        ParquetMetadataConverter.range(input.start, input.end));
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
