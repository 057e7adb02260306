package pickupbuffer.input.formats;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.StripeInformation;
import org.apache.orc.TypeDescription;
import org.apache.orc.TypeDescription.Category;
import org.apache.orc.impl.RecordReaderImpl;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.StructColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Quoting;

/** Rows of an ORC file: the stripes that start in the part, and only the columns needed. */
final class OrcRows extends BatchReader {
    private static final Comparator<TypeDescription> BY_ID = Comparator.comparingInt(TypeDescription::getId);

    private final Reader file;
    private OrcColumn[] decoders = {};
    private Reader stored;
    private boolean[] included;
    private Iterator<StripeInformation> stripes = Collections.emptyIterator();
    private RecordReader batches;
    private VectorizedRowBatch batch;
    private OrcTimestamps timestamps;
    private int nextInBatch;
    private long rowNumber;

    OrcRows(InputFile input) throws IOException {
        super(input);
        format = "ORC";
        file = OrcFooter.open(input);
        if (file.getNumberOfRows() == 0) {
            return;
        }
        TypeDescription schema = file.getSchema();
        if (schema.getFieldNames().containsAll(Arrays.asList("originalTransaction", "currentTransaction", "row"))) {
            throw ManagedTables.refusal(input.path, ManagedTables.TRANSACTIONAL);
        }
        timestamps = new OrcTimestamps(file);
        stored = input.closeLater(OrcFooter.withStoredTimes(file, input));
        input.closeLater(() -> IOUtils.close(batches));
        included = new boolean[schema.getMaximumId() + 1];
        included[0] = true;
        batch = schema.createRowBatch();
        // Hive 1 names its columns _col0, _col1 and so on, and leaves the real names to the metastore.
        List<String> names = schema.getFieldNames();
        Optional<List<String>> given =
                input.description.header.filter(header -> names.contains("_col0") && header.size() == names.size());
        TypedField.bind(this, fieldsOf(schema, given.orElse(names)), OrcRows::fieldsOf)
                .forEach(this::addColumn);
        stripes = file.getStripes().stream()
                .filter(stripe -> stripe.getOffset() >= input.start && stripe.getOffset() < input.end)
                .iterator();
    }

    @Override
    void fill() throws IOException {
        while (writer.rowsLeft() > 0 && hasRow()) {
            for (OrcColumn column : decoders) {
                column.copy(nextInBatch, writer.row());
            }
            nextInBatch++;
            writer.endRow(++rowNumber);
        }
    }

    private boolean hasRow() throws IOException {
        while (batches == null || nextInBatch == batch.size) {
            nextInBatch = 0;
            if (batches == null || !batches.nextBatch(batch)) {
                if (!stripes.hasNext()) {
                    return false;
                }
                startStripe(stripes.next());
            }
        }

        return true;
    }

    private void startStripe(StripeInformation stripe) throws IOException {
        IOUtils.close(batches);
        batches = stored.rows(stored.options().range(stripe.getOffset(), 1).include(included.clone()));
        batch.reset();
        rowNumber = batches.getRowNumber();
        timestamps.startStripe(
                ((RecordReaderImpl) batches).readStripeFooter(stripe).getWriterTimezone());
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
        if (!field.leaf.getCategory().isPrimitive()) {
            throw wrongType(field.name, field.leaf);
        }
        ColumnVector[] siblings = batch.cols;
        ColumnVector vector = null;
        for (TypeDescription step : field.path) {
            included[step.getId()] = true;
            vector = siblings[Collections.binarySearch(step.getParent().getChildren(), step, BY_ID)];
            siblings = vector instanceof StructColumnVector ? ((StructColumnVector) vector).fields : null;
        }
        decoders = ArrayUtils.add(decoders, new OrcColumn(field, vector, timestamps));
    }
}
