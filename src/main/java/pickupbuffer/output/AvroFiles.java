package pickupbuffer.output;

import io.airlift.compress.MalformedInputException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.InvalidAvroMagicException;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.specific.SpecificRecord;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.io.PlainJavaSnappy;

/** Reads and writes the product's own Avro files. Each names its format version in its header. */
public final class AvroFiles {
    public static final String VERSION_KEY = "pickup-buffer.format";
    public static final int VERSION = 3;

    static {
        PlainJavaSnappy.register();
    }

    private AvroFiles() {}

    public static <T extends SpecificRecord> DataFileWriter<T> create(
            Path file, Schema schema, CodecFactory codec, Configuration conf) throws IOException {
        return new DataFileWriter<T>(new SpecificDatumWriter<>(schema, CompiledModel.INSTANCE))
                .setCodec(codec)
                .setMeta(VERSION_KEY, VERSION)
                .create(schema, Locations.fileSystem(file, conf).create(file));
    }

    /** The records must not be empty. */
    public static <T extends SpecificRecord> void writeAll(Path file, List<T> records, Configuration conf)
            throws IOException {
        try (DataFileWriter<T> out = create(file, records.get(0).getSchema(), CodecFactory.nullCodec(), conf)) {
            for (T record : records) {
                out.append(record);
            }
        }
    }

    public static void write(Path file, SpecificRecord record, Configuration conf) throws IOException {
        writeAll(file, Collections.singletonList(record), conf);
    }

    public static <T extends SpecificRecord> T first(Path file, Class<T> type, Configuration conf) throws IOException {
        return read(file, open(file, conf), type, DataFileStream::next);
    }

    /** Visits the records of a file, or of every file in a folder. */
    public static <T extends SpecificRecord> void forEach(
            Path path, Class<T> type, Configuration conf, Consumer<T> action) throws IOException {
        for (FileStatus file : list(path, conf)) {
            read(file.getPath(), open(file.getPath(), conf), type, records -> visit(file.getPath(), records, action));
        }
    }

    /** The same as {@link #first}, for a file whose bytes have been read. */
    public static <T extends SpecificRecord> T first(Path file, byte[] bytes, Class<T> type) throws IOException {
        return read(file, new ByteArrayInputStream(bytes), type, DataFileStream::next);
    }

    public static <T extends SpecificRecord> void forEach(Path file, byte[] bytes, Class<T> type, Consumer<T> action)
            throws IOException {
        read(file, new ByteArrayInputStream(bytes), type, records -> visit(file, records, action));
    }

    private static <T> DataFileStream<T> visit(Path file, DataFileStream<T> records, Consumer<T> action) {
        records.forEach(action);
        // Avro takes a cut-off block for the end of the file. Asked again, it admits that records remain.
        if (records.hasNext()) {
            throw new DamagedFileException(file, new EOFException());
        }
        return records;
    }

    private static InputStream open(Path file, Configuration conf) throws IOException {
        return Locations.fileSystem(file, conf).open(file, 64 * 1024);
    }

    public static <T extends SpecificRecord> List<T> readAll(Path path, Class<T> type, Configuration conf)
            throws IOException {
        List<T> records = new ArrayList<>();
        forEach(path, type, conf, records::add);
        return records;
    }

    public static long bytes(Path folder, Configuration conf) throws IOException {
        return list(folder, conf).stream().mapToLong(FileStatus::getLen).sum();
    }

    public static List<FileStatus> list(Path path, Configuration conf) throws IOException {
        FileStatus[] files = Locations.fileSystem(path, conf)
                .listStatus(path, file -> file.getName().endsWith(".avro"));
        Arrays.sort(files, Comparator.comparing(FileStatus::getPath));
        return Arrays.asList(files);
    }

    /** Reads from one open stream, so a file that is replaced meanwhile is still seen whole. */
    private static <T extends SpecificRecord, R> R read(
            Path file, InputStream opened, Class<T> type, Function<DataFileStream<T>, R> reader) throws IOException {
        try (InputStream in = opened) {
            DataFileStream<T> records = new DataFileStream<>(
                    in,
                    new SpecificDatumReader<>(null, CompiledModel.INSTANCE.getSchema(type), CompiledModel.INSTANCE));
            requireKnownVersion(file, records.getMetaString(VERSION_KEY));
            return reader.apply(records);
        } catch (InvalidAvroMagicException
                | EOFException
                | AvroRuntimeException
                | NoSuchElementException
                | MalformedInputException failure) {
            throw new DamagedFileException(file, failure);
        } catch (IOException failure) {
            if (failure.getCause() instanceof EOFException) {
                throw new DamagedFileException(file, failure);
            }
            throw failure;
        }
    }

    private static void requireKnownVersion(Path file, String version) {
        if (!StringUtils.isNumeric(version)) {
            throw new UnusableInputException(Locations.display(file)
                    + " was not written by pickup-buffer: it names no format version. Move it away,"
                    + " or choose another --output.");
        }
        if (Long.parseLong(version) > VERSION) {
            throw new UnusableInputException(Locations.display(file) + " has format version " + version
                    + ", from a newer pickup-buffer. This one reads up to version " + VERSION + ". Upgrade it.");
        }
    }

    /** One of the product's own files is cut short or corrupt. */
    static final class DamagedFileException extends UnusableInputException {
        private static final long serialVersionUID = 1;

        DamagedFileException(Path file, Throwable cause) {
            super(Locations.display(file) + " is damaged or cut short. Run its date again to replace it.", cause);
        }
    }
}
