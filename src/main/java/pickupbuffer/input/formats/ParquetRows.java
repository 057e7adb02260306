package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.EndianUtils;
import org.apache.hadoop.fs.FSDataInputStream;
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

/** Rows of a Parquet file: the row groups whose middle lies in the part, and only the columns needed. */
final class ParquetRows extends BatchReader {
    private static final byte[] MAGIC = "PAR1".getBytes(UTF_8);

    private final HugePages hugePages = new HugePages();
    private final FSDataInputStream stream;
    private final FileMetaData about;
    private final Iterator<BlockMetaData> groups;
    private ParquetColumn[] columnReaders;
    private long rowsLeftInGroup;
    private long rowNumber;

    ParquetRows(InputFile input) throws IOException {
        super(input);
        stream = input.open(0);
        input.closeLater(hugePages);
        // Frees the pages before another task gets its turn.
        input.closeLater(() -> columnReaders = null);
        ParquetMetadata footer = readFooter();
        about = footer.getFileMetaData();
        groups = footer.getBlocks().iterator();
        String hiveZone = about.getKeyValueMetaData().get(StoredTime.HIVE_ZONE_KEY);
        format = hiveZone == null ? "Parquet" : "Parquet, written by Hive in " + Quoting.printable(hiveZone);
        MessageType schema = about.getSchema();
        schema.getPaths().forEach(path -> PastLimitException.requireDepth(path.length));
        List<TypedField<Type>> fields = TypedField.bind(this, fieldsOf(schema), ParquetRows::fieldsOf);
        columnReaders = fields.stream().map(this::column).toArray(ParquetColumn[]::new);
    }

    @Override
    void fill() throws IOException {
        while (rowsLeftInGroup <= 0) {
            if (!groups.hasNext()) {
                return;
            }
            startGroup(groups.next());
        }
        int rows = (int) Math.min(writer.rowsLeft(), rowsLeftInGroup);
        for (ParquetColumn column : columnReaders) {
            rows = Math.min(rows, column.rowsAtHand());
        }
        for (ParquetColumn column : columnReaders) {
            column.read(rows);
        }
        writer.endRows(rowNumber + 1, rows);
        rowNumber += rows;
        rowsLeftInGroup -= rows;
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
        InputStream bytes = new ByteArrayInputStream(known.toByteArray());
        ParquetMetadataConverter.MetadataFilter range = ParquetMetadataConverter.range(input.start, input.end);
        return new ParquetMetadataConverter().readParquetMetadata(bytes, range);
    }

    private static Map<String, Type> fieldsOf(Type type) {
        boolean isPlainGroup = !type.isPrimitive() && type.getLogicalTypeAnnotation() == null;
        boolean isRecord =
                type instanceof MessageType || (isPlainGroup && !type.isRepetition(Type.Repetition.REPEATED));
        return isRecord ? TypedField.byName(type.asGroupType().getFields(), Type::getName) : Collections.emptyMap();
    }

    private ParquetColumn column(TypedField<Type> field) {
        if (!field.leaf.isPrimitive() || field.leaf.isRepetition(Type.Repetition.REPEATED)) {
            throw wrongType(field.name, "list or group");
        }
        String[] path = field.path.stream().map(Type::getName).toArray(String[]::new);
        ParquetPages pages = new ParquetPages(file(), stream, hugePages);
        return new ParquetColumn(about.getSchema().getColumnDescription(path), pages, about, field.column);
    }

    private void startGroup(BlockMetaData group) throws IOException {
        for (ParquetColumn column : columnReaders) {
            ColumnChunkMetaData chunk = group.getColumns().stream()
                    .filter(each -> Arrays.equals(each.getPath().toArray(), column.descriptor.getPath()))
                    .findAny()
                    .orElseThrow(() -> new IOException("a row group lacks a column"));
            column.startGroup(chunk);
            if (chunk.getValueCount() != group.getRowCount()) {
                throw new IOException("a column and its row group differ in their number of rows");
            }
        }
        rowsLeftInGroup = group.getRowCount();
        rowNumber = Math.max(rowNumber, group.getRowIndexOffset());
    }
}
