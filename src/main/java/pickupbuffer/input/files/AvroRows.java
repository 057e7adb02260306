package pickupbuffer.input.files;

import static java.util.stream.Collectors.toList;

import java.io.EOFException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;
import org.apache.avro.mapred.FsInput;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.fs.FSDataInputStream;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Row;
import pickupbuffer.problem.UnusableInputException;

/** Rows of an Avro data file. Fields are decoded straight into cells, and those not needed are skipped. */
final class AvroRows extends RowReader {
    /** Decodes one field. */
    private interface FieldReader {
        void read(Decoder in) throws IOException;
    }

    private final Utf8 utf8 = new Utf8();
    private FsInput bytes;
    private DataFileReader<Row> file;
    private FieldReader[] fields;
    private long firstByte;
    private long end;
    private long record;

    AvroRows(InputFile input) {
        super(input);
    }

    @Override
    void start(FilePart part) throws IOException {
        bytes = new FsInput(input.path, input.fileSystem);
        file = new DataFileReader<>(bytes, new RowDecoder());
        requireWhole();
        Schema schema = file.getSchema();
        if (schema.getType() != Schema.Type.RECORD) {
            throw new UnusableInputException(
                    file() + " holds Avro values of type " + schema.getType().getName() + ", but must hold records.");
        }
        fields = schema.getFields().stream()
                .map(field -> (FieldReader) in -> GenericDatumReader.skip(field.schema(), in))
                .toArray(FieldReader[]::new);
        List<String> names = schema.getFields().stream().map(Schema.Field::name).collect(toList());
        bind(names, "")
                .forEach((index, cell) -> fields[index] =
                        reader(names.get(index), schema.getFields().get(index).schema(), cell));
        file.sync(part.start);
        firstByte = part.start == 0 ? 0 : file.previousSync();
        end = part.end;
    }

    @Override
    boolean advance() throws IOException {
        if (!hasNext()) {
            if (file.previousSync() < input.length) {
                throw new EOFException("a block runs past the end of the file");
            }
            return false;
        }
        if (file.pastSync(end)) {
            return false;
        }
        file.next(row());
        record++;
        return true;
    }

    @Override
    public String place() {
        return "record " + record + (firstByte == 0 ? "" : " after byte " + firstByte);
    }

    @Override
    public String format() {
        String hiveZone = file.getMetaString(StoredTime.HIVE_ZONE_KEY);
        return hiveZone == null ? "Avro" : "Avro, written by Hive in " + hiveZone;
    }

    @Override
    public void close() throws IOException {
        if (bytes != null) {
            bytes.close();
        }
    }

    private boolean hasNext() throws IOException {
        try {
            return file.hasNext();
        } catch (OutOfMemoryError damagedLength) {
            throw new IOException("a block claims to be larger than the free heap");
        }
    }

    /** Avro takes a cut-off file for a shorter one. A whole file ends with the marker that ends its header. */
    private void requireWhole() throws IOException {
        byte[] first = new byte[DataFileConstants.SYNC_SIZE];
        byte[] last = new byte[DataFileConstants.SYNC_SIZE];
        try (FSDataInputStream in = input.openAt(0)) {
            in.readFully(file.previousSync() - first.length, first);
            in.readFully(input.length - last.length, last);
        }
        if (!Arrays.equals(first, last)) {
            throw new EOFException("it ends in the middle of a block");
        }
    }

    private FieldReader reader(String name, Schema type, Cell cell) {
        switch (type.getType()) {
            case UNION:
                FieldReader[] branches = type.getTypes().stream()
                        .map(branch -> reader(name, branch, cell))
                        .toArray(FieldReader[]::new);
                return in -> branches[in.readIndex()].read(in);
            case NULL:
                return in -> cell.clear();
            case STRING:
                return in -> readText(in, cell);
            case ENUM:
                return in -> cell.setText(type.getEnumSymbols().get(in.readEnum()));
            case BOOLEAN:
                return in -> cell.setText(Boolean.toString(in.readBoolean()));
            case INT:
            case LONG:
                return wholeNumberReader(Objects.toString(type.getProp(LogicalType.LOGICAL_TYPE_PROP), ""), cell);
            case FLOAT:
                return in -> cell.setNumber(in.readFloat(), 24);
            case DOUBLE:
                return in -> cell.setNumber(in.readDouble(), 53);
            case BYTES:
            case FIXED:
                return bytesReader(type, cell);
            default:
                throw wrongType(name, type.getType().getName());
        }
    }

    private FieldReader wholeNumberReader(String logicalType, Cell cell) {
        if (logicalType.equals("date")) {
            return in -> StoredTime.setDate(cell, in.readInt());
        }
        if (!logicalType.contains("timestamp-")) {
            return in -> cell.setText(Long.toString(in.readLong()));
        }
        long perSecond = logicalType.endsWith("millis")
                ? StoredTime.MILLIS
                : logicalType.endsWith("micros") ? StoredTime.MICROS : StoredTime.NANOS;
        StoredTime time = logicalType.startsWith("local-")
                ? StoredTime.clockReading(perSecond)
                : StoredTime.instant(perSecond, file.getMetaString(StoredTime.HIVE_ZONE_KEY));
        return in -> time.set(cell, in.readLong());
    }

    private FieldReader bytesReader(Schema type, Cell cell) {
        boolean fixed = type.getType() == Schema.Type.FIXED;
        LogicalType logical = type.getLogicalType();
        if (!fixed && !(logical instanceof LogicalTypes.Decimal)) {
            return in -> readText(in, cell);
        }
        return in -> {
            byte[] value = new byte[fixed ? type.getFixedSize() : in.readInt()];
            in.readFixed(value);
            cell.setText(
                    logical instanceof LogicalTypes.Decimal
                            ? new BigDecimal(new BigInteger(value), ((LogicalTypes.Decimal) logical).getScale())
                                    .stripTrailingZeros()
                                    .toPlainString()
                            : new BigInteger(1, value).toString(16));
        };
    }

    private void readText(Decoder in, Cell cell) throws IOException {
        in.readString(utf8);
        cell.setUtf8(utf8.getBytes(), 0, utf8.getByteLength());
    }

    private final class RowDecoder implements DatumReader<Row> {
        @Override
        public void setSchema(Schema schema) {
            // The fields are bound once the file's metadata is known too.
        }

        @Override
        public Row read(Row row, Decoder in) throws IOException {
            for (FieldReader field : fields) {
                field.read(in);
            }
            return row;
        }
    }
}
