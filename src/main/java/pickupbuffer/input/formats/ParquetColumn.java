package pickupbuffer.input.formats;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.apache.commons.lang3.Strings;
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
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import pickupbuffer.input.table.Cell;

/** Decodes one Parquet column a batch at a time, and hands its values to a cell a row at a time. */
final class ParquetColumn {

    private static final int BATCH = 1024;
    private static final int NO_VALUE = -1;

    final ColumnDescriptor descriptor;

    private final Cell cell;
    private final ParquetValues batch;
    private final int[] levels = new int[BATCH];
    /** For each row of the batch, where its value is in {@link #values}. */
    private final int[] places = new int[BATCH];

    private final ParquetPages pages;
    /** Text and timestamps, which are nearly all that is read, are copied without a virtual call. */
    private StoredTime timestamp;

    private IntFunction<Object> other;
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
        this.cell = cell;
        batch = new ParquetValues(descriptor.getPrimitiveType(), BATCH);
        chooseCopier(descriptor.getPrimitiveType(), about);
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
        } else if (timestamp != null) {
            timestamp.set(cell, values.numbers[place]);
        } else if (other == null) {
            cell.setUtf8(values.bytes, values.starts[place], values.lengths[place]);
        } else {
            StoredValues.set(cell, other.apply(place));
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
                present -= levels[i] == defined ? 0 : 1;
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
            dictionaryIds =
                    new ParquetRuns(pages.bytes, valuesStart + 1, pages.length, plain.hasRemaining() ? plain.get() : 0);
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

    /** Decides from the type how a value is copied into the cell. */
    private void chooseCopier(PrimitiveType type, FileMetaData about) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        if (meaning instanceof TimestampLogicalTypeAnnotation) {
            TimestampLogicalTypeAnnotation time = (TimestampLogicalTypeAnnotation) meaning;
            long perSecond = StoredTime.perSecond(time.getUnit().name());
            timestamp =
                    time.isAdjustedToUTC() ? StoredTime.instant(perSecond, null) : StoredTime.clockReading(perSecond);
        } else if (type.getPrimitiveTypeName() == PrimitiveTypeName.INT96) {
            // Impala stores clock readings in it, and the others instants.
            String hiveZone = about.getKeyValueMetaData().get(StoredTime.HIVE_ZONE_KEY);
            timestamp = Strings.CS.startsWith(about.getCreatedBy(), "impala")
                    ? StoredTime.clockReading(StoredTime.MICROS)
                    : StoredTime.instant(StoredTime.MICROS, hiveZone);
        } else if (meaning instanceof TimeLogicalTypeAnnotation) {
            String unit = ((TimeLogicalTypeAnnotation) meaning).getUnit().name();
            other = at -> StoredTime.timeOfDay(values.numbers[at], StoredTime.perSecond(unit));
        } else if (meaning instanceof DateLogicalTypeAnnotation) {
            other = at -> LocalDate.ofEpochDay(values.numbers[at]);
        } else if (meaning instanceof DecimalLogicalTypeAnnotation) {
            other = at -> new BigDecimal(values.wholeNumberAt(at), ((DecimalLogicalTypeAnnotation) meaning).getScale());
        } else if (meaning instanceof IntLogicalTypeAnnotation && !((IntLogicalTypeAnnotation) meaning).isSigned()) {
            long mask = type.getPrimitiveTypeName() == PrimitiveTypeName.INT32 ? 0xFFFF_FFFFL : -1;
            other = at -> Long.toUnsignedString(values.numbers[at] & mask);
        } else if (type.getPrimitiveTypeName() != PrimitiveTypeName.BINARY) {
            other = at -> values.valueAt(at);
        }
    }
}
