package pickupbuffer.input.formats;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import pickupbuffer.input.table.Cell;

/** Decodes one Parquet column a batch at a time, and hands its values to a cell a row at a time. */
final class ParquetColumn {
    private static final int BATCH = 1024;
    private static final int NO_VALUE = -1;

    final ColumnDescriptor descriptor;

    private final ParquetCell cell;
    private final ParquetValues batch;
    private final int[] levels = new int[BATCH];
    /** For each row of the batch, where its value is in {@link #values}. */
    private final int[] places = new int[BATCH];

    private final ParquetPages pages;
    private ParquetValues dictionary;
    private ParquetValues values;
    private int row;
    private int rows;

    private int leftInPage;
    private ParquetRuns levelRuns;
    private ParquetRuns dictionaryIds;
    private ByteBuffer plain;
    private ValuesReader encoded;

    ParquetColumn(ColumnDescriptor descriptor, ParquetPages pages, FileMetaData about, Cell cell) {
        this.descriptor = descriptor;
        this.pages = pages;
        this.cell = new ParquetCell(descriptor.getPrimitiveType(), about, cell);
        batch = new ParquetValues(descriptor.getPrimitiveType(), BATCH);
    }

    void startGroup(ColumnChunkMetaData chunk) {
        pages.startGroup(chunk);
        dictionary = null;
        row = 0;
        rows = 0;
        leftInPage = 0;
    }

    void readNext() throws IOException {
        if (row == rows) {
            readBatch();
        }
        int place = places[row++];
        if (place == NO_VALUE) {
            cell.clear();
        } else {
            cell.set(values, place);
        }
    }

    private void readBatch() throws IOException {
        while (leftInPage <= 0) {
            readPage();
        }
        row = 0;
        rows = Math.min(BATCH, leftInPage);
        leftInPage -= rows;
        int defined = descriptor.getMaxDefinitionLevel();
        int present = rows;
        if (defined > 0) {
            levelRuns.read(levels, rows);
            for (int i = 0; i < rows; i++) {
                if (levels[i] != defined) {
                    present--;
                }
            }
        }
        readValues(present);
        // Spread from the back, so that no place is overwritten before it is moved.
        for (int i = rows - 1; i >= present; i--) {
            places[i] = levels[i] == defined ? places[--present] : NO_VALUE;
        }
    }

    private void readValues(int count) throws IOException {
        if (dictionaryIds != null) {
            values = dictionary;
            dictionaryIds.read(places, count);
            return;
        }
        values = batch;
        Arrays.setAll(places, place -> place);
        if (encoded == null) {
            batch.readPlain(plain, count);
        } else {
            batch.read(encoded, count);
        }
    }

    private void readPage() throws IOException {
        pages.next();
        PageHeader header = pages.header;
        if (header.getType() == PageType.DICTIONARY_PAGE) {
            int entries = Math.min(header.getDictionary_page_header().getNum_values(), pages.length);
            dictionary = new ParquetValues(descriptor.getPrimitiveType(), entries);
            dictionary.readPlain(from(Arrays.copyOf(pages.bytes, pages.length), 0), entries);
        } else if (header.getType() == PageType.DATA_PAGE) {
            DataPageHeader page = header.getData_page_header();
            int levelsEnd = 0;
            if (descriptor.getMaxDefinitionLevel() > 0) {
                if (page.getDefinition_level_encoding() != org.apache.parquet.format.Encoding.RLE) {
                    throw new IOException("its levels are in an encoding that Parquet has withdrawn");
                }
                levelsEnd = Integer.BYTES + from(pages.bytes, 0).getInt();
            }
            startPage(page.getNum_values(), Integer.BYTES, levelsEnd, page.getEncoding());
        } else if (header.getType() == PageType.DATA_PAGE_V2) {
            DataPageHeaderV2 page = header.getData_page_header_v2();
            int levelsStart = page.getRepetition_levels_byte_length();
            int levelsEnd = levelsStart + page.getDefinition_levels_byte_length();
            startPage(page.getNum_values(), levelsStart, levelsEnd, page.getEncoding());
        }
    }

    private void startPage(int count, int levelsStart, int valuesStart, Enum<?> stored) throws IOException {
        leftInPage = count;
        int levelBits = Integer.SIZE - Integer.numberOfLeadingZeros(descriptor.getMaxDefinitionLevel());
        levelRuns = new ParquetRuns(pages.bytes, levelsStart, valuesStart, levelBits);
        plain = from(pages.bytes, valuesStart);
        dictionaryIds = null;
        encoded = null;
        Encoding encoding = Encoding.valueOf(stored.name());
        if (encoding.usesDictionary()) {
            int bitWidth = plain.hasRemaining() ? plain.get() : 0;
            dictionaryIds = new ParquetRuns(pages.bytes, valuesStart + 1, pages.length, bitWidth);
        } else if (encoding != Encoding.PLAIN
                || descriptor.getPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.BOOLEAN) {
            encoded = encoding.getValuesReader(descriptor, ValuesType.VALUES);
            if (plain.hasRemaining()) {
                encoded.initFromPage(count, ByteBufferInputStream.wrap(plain.slice()));
            }
        }
    }

    private ByteBuffer from(byte[] page, int start) {
        return ByteBuffer.wrap(page, start, pages.length - start).order(ByteOrder.LITTLE_ENDIAN);
    }
}
