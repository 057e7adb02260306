package pickupbuffer.input.formats;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.StripeInformation;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.RecordReaderImpl;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.StructColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Cell;

/** Rows of an ORC file: the stripes that start in the part, and only the columns needed. */
final class OrcRows extends RowReader {
    /** A stored timestamp counts from this clock reading in its writer's zone. */
    private static final long START_OF_2015 = 1_420_070_400;

    private OrcColumn[] columns = {};
    private Reader file;
    private Reader stored;
    private boolean[] included;
    private Iterator<StripeInformation> stripes = Collections.emptyIterator();
    private RecordReader batches;
    private VectorizedRowBatch batch;
    private boolean bySpark;
    private ZoneClock writerClock;
    private long writerShift;
    private int nextInBatch;
    private long rowNumber;

    OrcRows(InputFile input) {
        super(input);
    }

    @Override
    void start() throws IOException {
        file = OrcFooter.open(input);
        if (file.getNumberOfRows() == 0) {
            return;
        }
        TypeDescription schema = file.getSchema();
        if (schema.getFieldNames().containsAll(Arrays.asList("originalTransaction", "currentTransaction", "row"))) {
            throw OtherFiles.managedTable(input.path, OtherFiles.TRANSACTIONAL);
        }
        bySpark = file.hasMetadataValue("org.apache.spark.version");
        stored = OrcFooter.withStoredTimes(file, input);
        included = new boolean[schema.getMaximumId() + 1];
        included[0] = true;
        batch = schema.createRowBatch();
        new Fields<>(fieldsOf(schema, names(schema)), type -> fieldsOf(type, null), input.options.wantedNames())
                .bindTo(this)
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
        for (OrcColumn column : columns) {
            column.read(nextInBatch);
        }
        nextInBatch++;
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
        return "ORC";
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(batches, stored, file);
    }

    /** ORC's timestamp is a clock reading in its writer's zone, but Spark means the instant. */
    void setTimestamp(Cell cell, long stored, int micros) {
        long instant = stored + writerShift;
        cell.setTime(
                bySpark ? Cell.Kind.INSTANT : Cell.Kind.CLOCK_READING,
                bySpark || Math.abs(instant) > 1L << 40 ? instant : writerClock.reading(instant),
                micros);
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

    private static Map<String, TypeDescription> fieldsOf(TypeDescription type, List<String> names) {
        Map<String, TypeDescription> fields = new LinkedHashMap<>();
        for (int i = 0;
                type.getCategory() == TypeDescription.Category.STRUCT
                        && i < type.getChildren().size();
                i++) {
            fields.put(
                    (names == null ? type.getFieldNames() : names).get(i),
                    type.getChildren().get(i));
        }
        return fields;
    }

    private void addColumn(Fields.Field<TypeDescription> field, Cell cell) {
        // Without its key, ORC would silently give an encrypted column's mask.
        if (Arrays.stream(file.getEncryptionVariants()).anyMatch(variant -> field.path.contains(variant.getRoot()))) {
            throw new UnusableInputException(
                    file() + ": the column " + Quoting.quoted(field.name) + " is encrypted. Decrypt it first.");
        }
        ColumnVector[] siblings = batch.cols;
        ColumnVector vector = null;
        for (TypeDescription step : field.path) {
            included[step.getId()] = true;
            List<TypeDescription> all = step.getParent().getChildren();
            vector = siblings[
                    IntStream.range(0, all.size())
                            .filter(i -> all.get(i).getId() == step.getId())
                            .sum()];
            siblings = vector instanceof StructColumnVector ? ((StructColumnVector) vector).fields : null;
        }
        columns = ArrayUtils.add(columns, new OrcColumn(this, field, vector, cell));
    }

    /** Hive 1 names its columns _col0, _col1 and so on, and leaves the real names to the metastore. */
    private List<String> names(TypeDescription schema) {
        List<String> stored = schema.getFieldNames();
        return stored.contains("_col0")
                ? input.options
                        .header
                        .filter(given -> given.size() == stored.size())
                        .orElse(stored)
                : stored;
    }
}
