package pickupbuffer.output;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.avro.specific.SpecificRecord;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIOException;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.StoredFiles;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;

/** One date's buffers, read in one go, and the datasets of the run that they name. Each is whole, or is refused. */
public final class PublishedDate {
    /** The name under which a summary records the size of the date's own file. */
    public static final String BUFFERS = "buffers";

    private static final int READ_ATTEMPTS = 5;

    public final LocalDate asOf;
    public final RunId run;

    public final OutputFolder output;
    /** Still encoded, which takes a tenth of the room. */
    private final byte[] buffers;

    private RunConfig config;
    private Summary summary;

    private PublishedDate(OutputFolder output, LocalDate asOf) throws IOException {
        this.output = output;
        this.asOf = asOf;
        buffers = readWhole(output.buffersFile(asOf), READ_ATTEMPTS);
        run = RunId.parse(AvroFiles.first(output.buffersFile(asOf), new ByteArrayInputStream(buffers), Buffer.class)
                .getRunId());
    }

    /** A read may fail when the file is replaced under it: an object store keeps no old version for open streams. */
    private byte[] readWhole(Path file, int attempts) throws IOException {
        try (InputStream in = output.fileSystem.open(file)) {
            return IOUtils.toByteArray(in);
        } catch (PathIOException perhapsReplaced) {
            if (attempts == 1) {
                throw perhapsReplaced;
            }
            return readWhole(file, attempts - 1);
        }
    }

    /** The date asked for, or else the latest. */
    public static PublishedDate open(OutputFolder output, Optional<LocalDate> asOf) throws IOException {
        return new PublishedDate(output, output.requirePublished(asOf));
    }

    public static Optional<PublishedDate> before(OutputFolder output, LocalDate date) throws IOException {
        Optional<LocalDate> previous = output.latestBefore(date);
        return previous.isPresent() ? Optional.of(new PublishedDate(output, previous.get())) : Optional.empty();
    }

    /** In order of flight number, origin and destination. They can be read even if the run's other files are gone. */
    public void forEachBuffer(Consumer<Buffer> action) throws IOException {
        if (hasFiles(Dataset.SUMMARIES)) {
            requireWhole(new StoredFiles(BUFFERS, 1, (long) buffers.length), output.buffersFile(asOf));
        }
        AvroFiles.forEach(output.buffersFile(asOf), new ByteArrayInputStream(buffers), Buffer.class, action);
    }

    public RunConfig config() throws IOException {
        if (config == null) {
            config = OldFormats.config(only(Dataset.SETTINGS, RunSpec.class), this::forEachBuffer);
        }
        return config;
    }

    /** Refuses a result that has lost any part that a figure rests on. */
    public void requireWhole() throws IOException {
        for (Dataset kind : EnumSet.complementOf(EnumSet.of(Dataset.REJECTS, Dataset.SUMMARIES))) {
            Path folder = output.dataset(kind, run);
            requireWhole(output.measure(kind.folderName(), folder), folder);
        }
    }

    public Summary summary() throws IOException {
        if (summary == null) {
            summary = OldFormats.summary(only(Dataset.SUMMARIES, Summary.class));
        }
        return summary;
    }

    /** False for a dataset that the run's release did not write. */
    public boolean has(Dataset kind) throws IOException {
        return recorded(kind.folderName()).isPresent();
    }

    public void forEachTotal(Consumer<MonthTotal> action) throws IOException {
        forEach(Dataset.TOTALS, MonthTotal.class, action);
    }

    /** A dataset with no files may have no folder, because a copy to an object store drops empty folders. */
    public <T extends SpecificRecord> void forEach(Dataset kind, Class<T> type, Consumer<T> action) throws IOException {
        Path folder = output.dataset(kind, run);
        StoredFiles now = output.measure(kind.folderName(), folder);
        requireWhole(now, folder);
        if (now.getFiles() > 0) {
            AvroFiles.forEach(folder, type, output.conf, action);
        }
    }

    private <T extends SpecificRecord> T only(Dataset kind, Class<T> type) throws IOException {
        Path folder = output.dataset(kind, run);
        if (!hasFiles(kind)) {
            throw notWhole(folder, "is gone or empty");
        }
        return AvroFiles.first(folder, type, output.conf);
    }

    private boolean hasFiles(Dataset kind) throws IOException {
        return !output.avroFiles(output.dataset(kind, run)).isEmpty();
    }

    private void requireWhole(StoredFiles now, Path where) throws IOException {
        StoredFiles stored = recorded(now.getKind()).orElse(null);
        int files = stored != null ? stored.getFiles() : OldFormats.minFiles(now.getKind(), summary());
        if (now.getFiles() < files) {
            throw notWhole(where, "has " + now.getFiles() + " of its " + files + (files == 1 ? " file" : " files"));
        }
        if (stored != null && !stored.equals(now)) {
            throw notWhole(where, "has " + now.getBytes() + " bytes, where " + stored.getBytes() + " were published");
        }
    }

    private Optional<StoredFiles> recorded(String kind) throws IOException {
        List<StoredFiles> parts = summary().getStoredFiles();
        return parts.stream().filter(part -> part.getKind().equals(kind)).findAny();
    }

    private UnusableInputException notWhole(Path where, String fault) {
        return new UnusableInputException("The result of " + asOf + " is damaged or not whole: "
                + Locations.display(where) + " " + fault + ". Run that date again.");
    }
}
