package pickupbuffer.input.formats;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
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
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.batch.RowBatch;

/** Decodes one Parquet column into its column of the batch. */
final class ParquetColumn {
    /** A larger dictionary would take much memory to decode whole. Its values are copied row by row. */
    private static final int MAX_SHARED_DICTIONARY_BYTES = 2 << 20;

    /** A page can repeat long text in few bytes. A batch ends before one column's repeats could be more than this. */
    private static final int MAX_REPEATED_BYTES = 4 << 20;

    final ColumnDescriptor descriptor;

    private final ColumnWriter column;
    private final ParquetConverter converter;
    private final ParquetPages pages;
    private final ParquetValues plainValues;
    private final int[] levels = new int[RowBatch.MAX_ROWS];
    /** For each row of the batch, where its value is among the plain values or in the dictionary. */
    private final int[] indexes = new int[RowBatch.MAX_ROWS];

    private ParquetValues dictionary;
    private int dictionarySize;
    private int longestEntry;
    /**
     * The dictionary as the batch takes it, with one more entry that is empty. Null if it is not shared with batches.
     */
    private ColumnWriter sharedEntries;

    private int leftInPage;
    private ParquetRuns levelRuns;
    private ByteBuffer plain;
    /** Null unless the page holds ids into the dictionary. */
    private ParquetRuns dictionaryIds;
    /** Null unless the page is in an encoding that is left to Parquet's own readers. */
    private ValuesReader encoded;
    /** The most bytes that one of the page's values repeats, from the dictionary or from the value before it. */
    private int longestRepeat;

    ParquetColumn(ColumnDescriptor descriptor, ParquetPages pages, FileMetaData about, ColumnWriter column) {
        this.descriptor = descriptor;
        this.pages = pages;
        this.column = column;
        converter = new ParquetConverter(descriptor.getPrimitiveType(), about);
        plainValues = new ParquetValues(descriptor.getPrimitiveType(), RowBatch.MAX_ROWS);
        if (converter.givesTimes()) {
            column.holdOnlyTimes();
        }
    }

    void startGroup(ColumnChunkMetaData chunk) {
        pages.startGroup(chunk);
        dictionary = null;
        dictionarySize = 0;
        sharedEntries = null;
        leftInPage = 0;
    }

    /** How many rows can be read at once. They are all in one page: the current one, or else the next. */
    int rowsAtHand() throws IOException {
        while (leftInPage <= 0) {
            readPage();
        }
        int rowsThatFit = MAX_REPEATED_BYTES / Math.max(1, longestRepeat);
        return Math.min(leftInPage, Math.max(1, rowsThatFit));
    }

    void read(int rows) throws IOException {
        leftInPage -= rows;
        int present = readLevels(rows);
        if (dictionaryIds == null) {
            readPlainValues(present);
        } else {
            readDictionaryIds(present);
        }
        if (dictionaryIds != null && sharedEntries != null) {
            spread(rows, present, dictionarySize);
            column.setEntries(sharedEntries, indexes, rows);
        } else {
            spread(rows, present, ParquetConverter.NO_VALUE);
            column.dropDictionary();
            converter.copy(dictionaryIds == null ? plainValues : dictionary, indexes, rows, column);
        }
    }

    /** Returns how many of the rows are not null. */
    private int readLevels(int rows) throws IOException {
        int defined = descriptor.getMaxDefinitionLevel();
        if (defined == 0) {
            return rows;
        }
        levelRuns.read(levels, rows);
        int present = 0;
        for (int row = 0; row < rows; row++) {
            present += levels[row] == defined ? 1 : 0;
        }
        return present;
    }

    private void readPlainValues(int count) throws IOException {
        for (int index = 0; index < count; index++) {
            indexes[index] = index;
        }
        if (encoded == null) {
            plainValues.readPlain(plain, count);
        } else {
            plainValues.read(encoded, count);
        }
    }

    private void readDictionaryIds(int count) throws IOException {
        dictionaryIds.read(indexes, count);
        int outside = 0;
        for (int index = 0; index < count; index++) {
            outside |= indexes[index] | (dictionarySize - 1 - indexes[index]);
        }
        if (outside < 0) {
            throw new IOException("a page names an entry that its dictionary lacks");
        }
    }

    /** Moves each value's index to its row. It goes from the back, so that none is overwritten before it is moved. */
    private void spread(int rows, int present, int indexOfNull) {
        int defined = descriptor.getMaxDefinitionLevel();
        int unmoved = present;
        for (int row = rows - 1; row >= unmoved; row--) {
            indexes[row] = levels[row] == defined ? indexes[--unmoved] : indexOfNull;
        }
    }

    private void readDictionary(int statedEntries) {
        dictionarySize = Math.min(statedEntries, pages.length);
        dictionary = new ParquetValues(descriptor.getPrimitiveType(), dictionarySize);
        dictionary.readPlain(from(Arrays.copyOf(pages.bytes, pages.length), 0), dictionarySize);
        longestEntry = Arrays.stream(dictionary.lengths).max().orElse(0);
        sharedEntries = null;
        // Copying a timestamp costs no more than copying its id would.
        if (!converter.givesTimes() && pages.length <= MAX_SHARED_DICTIONARY_BYTES) {
            sharedEntries = ColumnWriter.ofDictionary(dictionarySize + 1);
            converter.copy(dictionary, IntStream.range(0, dictionarySize).toArray(), dictionarySize, sharedEntries);
        }
    }

    private void readPage() throws IOException {
        pages.next();
        PageHeader header = pages.header;
        if (header.getType() == PageType.DICTIONARY_PAGE) {
            readDictionary(header.getDictionary_page_header().getNum_values());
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
        longestRepeat = 0;
        Encoding encoding = Encoding.valueOf(stored.name());
        if (encoding.usesDictionary()) {
            int bitWidth = plain.hasRemaining() ? plain.get() : 0;
            dictionaryIds = new ParquetRuns(pages.bytes, valuesStart + 1, pages.length, bitWidth);
            longestRepeat = longestEntry;
        } else if (encoding != Encoding.PLAIN
                || descriptor.getPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.BOOLEAN) {
            encoded = encoding.getValuesReader(descriptor, ValuesType.VALUES);
            if (plain.hasRemaining()) {
                encoded.initFromPage(count, ByteBufferInputStream.wrap(plain.slice()));
                longestRepeat = encoding == Encoding.DELTA_BYTE_ARRAY ? ParquetPrefixes.longestIn(plain) : 0;
            }
        }
    }

    private ByteBuffer from(byte[] page, int start) {
        return ByteBuffer.wrap(page, start, pages.length - start).order(ByteOrder.LITTLE_ENDIAN);
    }
}
