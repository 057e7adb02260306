package pickupbuffer.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.specific.SpecificRecord;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.io.PlainJavaSnappy;

/** Reads and writes the product's own Avro files. Each names its format version in its header. */
public final class AvroFiles {
    public static final String VERSION_KEY = "pickup-buffer.format";
    public static final int VERSION = 4;

    private static final int FIRST_VERSION_WITH_HEADER_CRC = 3;

    /** Snappy has a CRC for each block of records, and Hive reads it. This is a CRC of the header's other values. */
    private static final String HEADER_CRC_KEY = "pickup-buffer.header-crc";

    private static final SpecificData MODEL = new CompiledModel(AvroFiles.class.getClassLoader());

    static {
        PlainJavaSnappy.register();
    }

    private AvroFiles() {}

    /** Only scratch that is not published may be left uncompressed, and so without checksums. */
    public static <T extends SpecificRecord> DataFileWriter<T> create(
            Path file, Schema schema, boolean compressed, Configuration conf) throws IOException {
        String codec = compressed ? DataFileConstants.SNAPPY_CODEC : DataFileConstants.NULL_CODEC;
        return new DataFileWriter<T>(new SpecificDatumWriter<>(schema, MODEL))
                // Avro's default encoder takes a lock for every byte.
                .setEncoder(out -> EncoderFactory.get().binaryEncoder(out, null))
                .setCodec(CodecFactory.fromString(codec))
                .setMeta(VERSION_KEY, VERSION)
                .setMeta(HEADER_CRC_KEY, crc(schema.toString(), codec, Integer.toString(VERSION)))
                .create(schema, Locations.fileSystem(file, conf).create(file));
    }

    public static void write(Path file, SpecificRecord record, Configuration conf) throws IOException {
        try (DataFileWriter<SpecificRecord> out = create(file, record.getSchema(), true, conf)) {
            out.append(record);
        }
    }

    /** The first record of a file. */
    public static <T extends SpecificRecord> T first(Path file, Class<T> type, Configuration conf) throws IOException {
        return first(file, Locations.fileSystem(file, conf).open(file), type);
    }

    static <T extends SpecificRecord> T first(Path file, InputStream opened, Class<T> type) throws IOException {
        try (InputStream in = opened) {
            return decode(file, () -> open(file, in, type).next());
        }
    }

    /** Visits the records of a file, or of every file in a folder. */
    public static <T extends SpecificRecord> void forEach(
            Path path, Class<T> type, Configuration conf, Consumer<T> action) throws IOException {
        for (FileStatus file : list(path, conf)) {
            forEach(file.getPath(), Locations.fileSystem(path, conf).open(file.getPath(), 64 * 1024), type, action);
        }
    }

    /** The same for one file of any name. It closes the stream. */
    public static <T extends SpecificRecord> void forEach(
            Path file, InputStream opened, Class<T> type, Consumer<T> action) throws IOException {
        try (InputStream in = opened) {
            DataFileStream<T> records = decode(file, () -> open(file, in, type));
            IOSupplier<T> next = () -> records.hasNext() ? records.next() : null;
            for (T record = decode(file, next); record != null; record = decode(file, next)) {
                action.accept(record);
            }
            // Avro takes a cut-off block for the end of the file. Asked again, it admits that records remain.
            if (decode(file, records::hasNext)) {
                throw new DamagedFileException(file, new EOFException());
            }
        }
    }

    public static long bytes(Path folder, Configuration conf) throws IOException {
        return list(folder, conf).stream().mapToLong(FileStatus::getLen).sum();
    }

    public static List<FileStatus> list(Path path, Configuration conf) throws IOException {
        FileStatus[] files = Locations.fileSystem(path, conf)
                .listStatus(path, file -> file.getName().endsWith(".avro") && !Locations.isHidden(file.getName()));
        Arrays.sort(files, Comparator.comparing(FileStatus::getPath));
        return Arrays.asList(files);
    }

    private static <T extends SpecificRecord> DataFileStream<T> open(Path file, InputStream in, Class<T> type)
            throws IOException {
        Schema schema = MODEL.getSchema(type);
        DataFileStream<T> records = new DataFileStream<>(in, new SpecificDatumReader<>(null, schema, MODEL));
        String version = records.getMetaString(VERSION_KEY);
        String stored = records.getMetaString(HEADER_CRC_KEY);
        String codec = records.getMetaString(DataFileConstants.CODEC);
        String actual = crc(records.getMetaString(DataFileConstants.SCHEMA), codec, version);
        boolean needsCrc =
                NumberUtils.toInt(version) >= FIRST_VERSION_WITH_HEADER_CRC && NumberUtils.toInt(version) <= VERSION;
        if (stored == null ? needsCrc : !stored.equals(actual)) {
            throw new EOFException("the header's checksum is wrong");
        }
        requireKnownVersion(file, version);
        return records;
    }

    /** Damage shows as almost any exception. Those of Hadoop and the network are failures of the storage instead. */
    private static <R> R decode(Path file, IOSupplier<R> step) throws IOException {
        try {
            return step.get();
        } catch (UnusableInputException explained) {
            throw explained;
        } catch (OutOfMemoryError failure) {
            // With room left in the heap, it was a damaged length that Avro tried to allocate.
            Runtime heap = Runtime.getRuntime();
            if (heap.totalMemory() - heap.freeMemory() > heap.maxMemory() / 4 * 3) {
                throw failure;
            }
            throw new DamagedFileException(file, failure);
        } catch (IOException | RuntimeException failure) {
            for (Throwable cause : ExceptionUtils.getThrowableList(failure)) {
                if (cause instanceof IOException
                        && cause.getClass().getName().matches("(org.apache.hadoop|java.net).*")) {
                    throw (IOException) cause;
                }
            }
            throw new DamagedFileException(file, failure);
        }
    }

    private static String crc(String schema, String codec, String version) {
        CRC32 sum = new CRC32();
        sum.update((schema + codec + version).getBytes(UTF_8));
        return Long.toString(sum.getValue());
    }

    private static void requireKnownVersion(Path file, String version) {
        if (!StringUtils.isNumeric(version)) {
            throw new UnusableInputException(Locations.display(file) + " was not written by pickup-buffer: it names no"
                    + " format version. Move it away, or choose another --output.");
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

    /**
     * Has Avro read and write our records by code made for each schema. By default it interprets the schema for every
     * record, which stood out in the profile of the two later jobs.
     */
    public static final class CompiledModel extends SpecificData {

        /** Avro's Hadoop classes call this by reflection. */
        public CompiledModel(ClassLoader loader) {
            super(loader);
            setCustomCoders(true);
        }
    }
}
