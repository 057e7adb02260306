package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.orc.OrcFile;
import org.apache.orc.OrcProto;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.StripeInformation;
import org.apache.orc.TypeDescription;
import org.apache.orc.TypeDescription.Category;
import org.apache.orc.impl.OrcTail;
import org.apache.orc.impl.RecordReaderImpl;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.DecimalColumnVector;
import org.apache.orc.storage.ql.exec.vector.DoubleColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.StructColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Cell;

/** Rows of an ORC file: the stripes that start in the part, and only the columns needed. */
final class OrcRows extends RowReader {
    /** A stored timestamp counts from this clock reading in its writer's zone. */
    private static final long START_OF_2015 = 1_420_070_400;

    private static final Comparator<TypeDescription> BY_ID = Comparator.comparingInt(TypeDescription::getId);

    private OrcColumn[] decoders = {};
    private final Reader file;
    private Reader stored;
    private boolean[] included;
    private Iterator<StripeInformation> stripes = Collections.emptyIterator();
    private RecordReader batches;
    private VectorizedRowBatch batch;
    private boolean bySpark;
    private ZoneClock writerClock;
    private long writerShift;
    private int nextInBatch;

    OrcRows(InputFile input) throws IOException {
        super(input);
        format = "ORC";
        requireWholeAndKnown();
        file = input.closeLater(OrcFile.createReader(input.path, options()));
        requireDepth(file.getSchema(), 0);
        if (file.getNumberOfRows() == 0) {
            return;
        }
        TypeDescription schema = file.getSchema();
        if (schema.getFieldNames().containsAll(Arrays.asList("originalTransaction", "currentTransaction", "row"))) {
            throw ManagedTables.refusal(input.path, ManagedTables.TRANSACTIONAL);
        }
        bySpark = file.hasMetadataValue("org.apache.spark.version");
        stored = input.closeLater(withStoredTimes());
        input.closeLater(() -> IOUtils.close(batches));
        included = new boolean[schema.getMaximumId() + 1];
        included[0] = true;
        batch = schema.createRowBatch();
        // Hive 1 names its columns _col0, _col1 and so on, and leaves the real names to the metastore.
        List<String> names = schema.getFieldNames();
        Optional<List<String>> given =
                input.options.header.filter(header -> names.contains("_col0") && header.size() == names.size());
        TypedField.bind(this, fieldsOf(schema, given.orElse(names)), OrcRows::fieldsOf)
                .forEach(this::addColumn);
        stripes = file.getStripes().stream()
                .filter(stripe -> stripe.getOffset() >= input.start && stripe.getOffset() < input.end)
                .iterator();
    }

    @Override
    boolean advance() throws IOException {
        while (batches == null || nextInBatch == batch.size) {
            nextInBatch = 0;
            if (batches == null || !batches.nextBatch(batch)) {
                if (!stripes.hasNext()) {
                    return false;
                }
                startStripe(stripes.next());
            }
        }
        for (OrcColumn column : decoders) {
            column.read(nextInBatch);
        }
        nextInBatch++;
        row.joinParts();

        return true;
    }

    /** Files are joined stripe by stripe, so each stripe names its own writer's zone. */
    private void startStripe(StripeInformation stripe) throws IOException {
        IOUtils.close(batches);
        batches = stored.rows(stored.options().range(stripe.getOffset(), 1).include(included.clone()));
        batch.reset();
        rowNumber = batches.getRowNumber();
        String zone = ((RecordReaderImpl) batches).readStripeFooter(stripe).getWriterTimezone();
        writerClock = new ZoneClock(StringUtils.defaultIfEmpty(zone, "UTC"));
        writerShift = writerClock.instant(START_OF_2015) - START_OF_2015;
    }

    private static Map<String, TypeDescription> fieldsOf(TypeDescription type) {
        return type.getCategory() == Category.STRUCT ? fieldsOf(type, type.getFieldNames()) : Collections.emptyMap();
    }

    private static Map<String, TypeDescription> fieldsOf(TypeDescription struct, List<String> names) {
        Iterator<String> name = names.iterator();
        return TypedField.byName(struct.getChildren(), child -> name.next());
    }

    private void addColumn(TypedField<TypeDescription> field) {
        // Without its key, ORC would silently give an encrypted column's mask.
        if (Arrays.stream(file.getEncryptionVariants()).anyMatch(variant -> field.path.contains(variant.getRoot()))) {
            throw new UnusableInputException(
                    file() + ": the column " + Quoting.quoted(field.name) + " is encrypted. Decrypt it first.");
        }
        ColumnVector[] siblings = batch.cols;
        ColumnVector vector = null;
        for (TypeDescription step : field.path) {
            included[step.getId()] = true;
            vector = siblings[Collections.binarySearch(step.getParent().getChildren(), step, BY_ID)];
            siblings = vector instanceof StructColumnVector ? ((StructColumnVector) vector).fields : null;
        }
        decoders = ArrayUtils.add(decoders, new OrcColumn(field, vector));
    }

    /**
     * The same file with its timestamps declared as instants, so that they come back as they were stored. ORC would
     * turn them into readings by the JDK's zone rules, and lose the hour that a clock change repeats.
     */
    private Reader withStoredTimes() throws IOException {
        OrcProto.FileTail.Builder tail = file.getFileTail().toBuilder();
        for (OrcProto.Type.Builder type : tail.getFooterBuilder().getTypesBuilderList()) {
            if (type.getKind() == OrcProto.Type.Kind.TIMESTAMP) {
                type.setKind(OrcProto.Type.Kind.TIMESTAMP_INSTANT);
            }
        }
        return OrcFile.createReader(
                input.path, options().orcTail(new OrcTail(tail.build(), file.getSerializedFileFooter())));
    }

    private OrcFile.ReaderOptions options() {
        return OrcFile.readerOptions(input.conf).filesystem(input.fileSystem).useUTCTimestamp(true);
    }

    /** The file ends with its postscript, which ends with "ORC", and then with one byte for its length. */
    private void requireWholeAndKnown() throws IOException {
        byte[] end = new byte[(int) Math.min(256, input.length)];
        try (FSDataInputStream in = input.open(input.length - end.length)) {
            in.readFully(end);
        }
        int start = end.length - 1 - (end[end.length - 1] & 0xFF);
        if (start < 0 || !new String(end, end.length - 4, 3, UTF_8).equals(OrcFile.MAGIC)) {
            throw new EOFException();
        }
        OrcProto.PostScript script = OrcProto.PostScript.parseFrom(Arrays.copyOfRange(end, start, end.length - 1));
        if (script.getUnknownFields().hasField(OrcProto.PostScript.COMPRESSION_FIELD_NUMBER)) {
            throw new UnusableInputException(input.name + " is an ORC file compressed with Brotli or a newer codec,"
                    + " which cannot be read. Write it with zlib, Snappy, zstd or LZ4.");
        }
    }

    private static void requireDepth(TypeDescription type, int depth) {
        PastLimitException.requireDepth(depth);
        if (type.getChildren() != null) {
            type.getChildren().forEach(child -> requireDepth(child, depth + 1));
        }
    }

    /** Copies one ORC column's values from its batch into a cell, as its type means them. */
    private final class OrcColumn {
        private final ColumnVector values;
        private final Cell cell;
        private final Category type;

        /** Spark stores a timestamp without a zone as a number. Null for other columns. */
        private final StoredTime sparkReading;

        OrcColumn(TypedField<TypeDescription> field, ColumnVector values) {
            this.values = values;
            cell = field.cell;
            type = field.leaf.getCategory();
            if (!type.isPrimitive()) {
                throw wrongType(field.name, field.leaf);
            }
            boolean isReading = "timestamp_ntz".equals(field.leaf.getAttributeValue("spark.sql.catalyst.type"));
            sparkReading = isReading ? StoredTime.clockReading(StoredTime.MICROS) : null;
        }

        void read(int row) {
            int at = values.isRepeating ? 0 : row;
            // ORC marks a field as null wherever its record is.
            if (!values.noNulls && values.isNull[at]) {
                cell.clear();
            } else if (values instanceof BytesColumnVector) {
                BytesColumnVector text = (BytesColumnVector) values;
                cell.setUtf8(text.vector[at], text.start[at], text.length[at]);
            } else if (values instanceof TimestampColumnVector) {
                TimestampColumnVector times = (TimestampColumnVector) values;
                setTimestamp(Math.floorDiv(times.time[at], StoredTime.MILLIS), times.nanos[at] / 1000);
            } else if (sparkReading != null) {
                sparkReading.set(cell, ((LongColumnVector) values).vector[at]);
            } else {
                StoredValues.set(cell, valueAt(at));
            }
        }

        /** ORC's plain timestamp is a clock reading in its writer's zone, but Spark means the instant. */
        private void setTimestamp(long seconds, int micros) {
            long instant = type == Category.TIMESTAMP ? seconds + writerShift : seconds;
            if (bySpark || type != Category.TIMESTAMP || Math.abs(instant) > 1L << 40) {
                cell.setTime(Cell.Kind.INSTANT, instant, micros);
            } else {
                cell.setTime(Cell.Kind.CLOCK_READING, writerClock.reading(instant), micros);
            }
        }

        private Object valueAt(int at) {
            switch (type) {
                case DECIMAL:
                    return ((DecimalColumnVector) values).vector[at];
                case FLOAT:
                    return (float) ((DoubleColumnVector) values).vector[at];
                case DOUBLE:
                    return ((DoubleColumnVector) values).vector[at];
                case BOOLEAN:
                    return ((LongColumnVector) values).vector[at] != 0;
                case DATE:
                    return LocalDate.ofEpochDay(((LongColumnVector) values).vector[at]);
                default:
                    return ((LongColumnVector) values).vector[at];
            }
        }
    }
}
