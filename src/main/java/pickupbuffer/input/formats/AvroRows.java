package pickupbuffer.input.formats;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.Schema.Field;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;
import org.apache.avro.mapred.FsInput;
import org.apache.hadoop.fs.FSDataInputStream;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.PlainJavaSnappy;
import pickupbuffer.common.io.Varints;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.batch.BatchWriter;
import pickupbuffer.input.batch.ColumnWriter;

/** Rows of an Avro data file. Fields are decoded straight into the batch, and those not needed are skipped. */
final class AvroRows extends BatchReader {
    final AvroSkipper skipper = new AvroSkipper();

    /** Null unless Hive wrote the file. */
    final String hiveZone;

    private final Map<List<Field>, ColumnWriter> columns = new HashMap<>();
    private final FSDataInputStream stream;
    private final DataFileReader<BatchWriter> file;
    private final AvroColumn[] fields;
    private final long firstByte;
    private long blockChecked;
    private long recordsRead;

    AvroRows(InputFile input) throws IOException {
        super(input);
        PlainJavaSnappy.register();
        stream = input.open(0);
        FsInput stored = input.closeLater(new FsInput(input.path, input.fileSystem));
        file = new DataFileReader<>(stored, new RowDecoder());
        hiveZone = file.getMetaString(StoredTime.HIVE_ZONE_KEY);
        format = hiveZone == null ? "Avro" : "Avro, written by Hive in " + Quoting.printable(hiveZone);
        requireWhole();
        Schema schema = file.getSchema();
        if (schema.getType() != Schema.Type.RECORD) {
            throw new UnusableInputException(
                    file() + " holds Avro values of type " + schema.getType().getName() + ", but must hold records.");
        }
        List<TypedField<Field>> read = TypedField.bind(this, fieldsOf(schema), field -> fieldsOf(field.schema()));
        read.forEach(field -> columns.put(field.path, field.column));
        if (read.stream().allMatch(field -> field.leaf.schema().getType() == Schema.Type.NULL)) {
            // Such records take no bytes, so a tiny file could claim any number of them.
            throw wrongType(schema.getFields().get(0).name(), "null");
        }
        fields = AvroColumn.of(this, schema, Collections.emptyList());
        file.sync(input.start);
        firstByte = input.start == 0 ? 0 : file.previousSync();
    }

    @Override
    void fill() throws IOException {
        while (writer.rowsLeft() > 0 && hasRecordInPart()) {
            file.next(writer);
            writer.endRow(++recordsRead);
        }
    }

    private boolean hasRecordInPart() throws IOException {
        while (!hasNext()) {
            if (file.previousSync() >= input.length) {
                return false;
            }
            if (file.getBlockCount() != 0) {
                throw new EOFException();
            }
            // Avro takes an empty block for the end of the file.
            file.sync(file.previousSync());
        }
        return !file.pastSync(input.end);
    }

    @Override
    String place(long number) {
        return "record " + number + (firstByte == 0 ? "" : " after byte " + firstByte);
    }

    /** Null if the run does not read the field at this path. */
    ColumnWriter columnAt(List<Field> path) {
        return columns.get(path);
    }

    ColumnWriter[] columnsInside(List<Field> path) {
        return columns.keySet().stream()
                .filter(inner -> inner.size() > path.size()
                        && inner.subList(0, path.size()).equals(path))
                .map(columns::get)
                .toArray(ColumnWriter[]::new);
    }

    private static Map<String, Field> fieldsOf(Schema type) {
        List<Field> fields = AvroColumn.typesOf(type)
                .filter(branch -> branch.getType() == Schema.Type.RECORD)
                .findFirst()
                .map(Schema::getFields)
                .orElse(Collections.emptyList());
        return TypedField.byName(fields, Field::name);
    }

    /** Avro makes room for a block before it reads it, so its size is looked at first. */
    private boolean hasNext() throws IOException {
        if (file.previousSync() != blockChecked && file.previousSync() < input.length) {
            blockChecked = file.previousSync();
            byte[] header = new byte[(int) Math.min(2 * Varints.MAX_BYTES, input.length - blockChecked)];
            stream.readFully(blockChecked, header);
            ByteBuffer sizes = ByteBuffer.wrap(header);
            if (Varints.getSigned(sizes) < 0) {
                throw new IOException("a block has fewer than no records");
            }
            PastLimitException.requireBlock(Varints.getSigned(sizes));
        }
        return file.hasNext();
    }

    /** Avro takes a cut-off file for a shorter one. A whole file ends with the marker that ends its header. */
    private void requireWhole() throws IOException {
        byte[] first = new byte[DataFileConstants.SYNC_SIZE];
        byte[] last = new byte[DataFileConstants.SYNC_SIZE];
        stream.readFully(file.previousSync() - first.length, first);
        stream.readFully(input.length - last.length, last);
        if (!Arrays.equals(first, last)) {
            throw new EOFException("it ends in the middle of a block");
        }
    }

    private final class RowDecoder implements DatumReader<BatchWriter> {
        @Override
        public void setSchema(Schema schema) {
            // The fields are bound once the file's metadata is known too.
        }

        @Override
        public BatchWriter read(BatchWriter batch, Decoder in) throws IOException {
            skipper.startRecord();
            for (AvroColumn field : fields) {
                field.read(in, batch.row());
            }
            return batch;
        }
    }
}
