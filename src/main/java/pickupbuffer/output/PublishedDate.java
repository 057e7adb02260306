package pickupbuffer.output;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIOException;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.text.Words;
import pickupbuffer.config.RunConfig;
import pickupbuffer.config.RunId;
import pickupbuffer.lookup.FallbackFigures;
import pickupbuffer.lookup.ServingRow;
import pickupbuffer.output.records.BufferRecords;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.Route;
import pickupbuffer.summary.DatasetSize;
import pickupbuffer.summary.RejectedRow;
import pickupbuffer.summary.RunSummary;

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

    private RunSpec spec;
    private RunConfig config;
    private RunSummary summary;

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
    public Records<FlightBuffer> buffers() {
        return action -> {
            Path file = output.buffersFile(asOf);
            if (output.onlyFile(folderOf(Dataset.SUMMARIES)).isPresent()) {
                requireAsRecorded(new DatasetSize(BUFFERS, 1, buffers.length), file);
            }
            AvroFiles.forEach(
                    file,
                    new ByteArrayInputStream(buffers),
                    Buffer.class,
                    record -> action.accept(BufferRecords.toBuffer(record)));
        };
    }

    public RunConfig config() throws IOException {
        if (config == null) {
            config = OldFormats.config(spec(), buffers());
        }
        return config;
    }

    public RunSummary summary() throws IOException {
        if (summary == null) {
            summary = OldFormats.summary(AvroFiles.first(onlyFile(Dataset.SUMMARIES), Summary.class, output.conf));
        }
        return summary;
    }

    public StoredReadyFigures storedReadyFigures() throws IOException {
        return OldFormats.hasOtherReadyMethod(spec()) ? StoredReadyFigures.read(this) : StoredReadyFigures.NONE;
    }

    /** False for a date of format 1, which stored none. */
    public boolean hasServingTable() throws IOException {
        return recordedSize(Dataset.SERVING.folderName()).isPresent();
    }

    public Records<ServingRow> servingRows() throws IOException {
        return records(Dataset.SERVING, RunFiles::servingRows);
    }

    public Records<FallbackFigures> fallbacks() throws IOException {
        return records(Dataset.FALLBACKS, RunFiles::fallbacks);
    }

    public Records<RejectedRow> rejects() throws IOException {
        return records(Dataset.REJECTS, RunFiles::rejects);
    }

    public TotalsByRoute totals(Predicate<Route> wanted) throws IOException {
        requireWhole(Dataset.TOTALS);
        return TotalsByRoute.read(folderOf(Dataset.TOTALS), wanted, output.conf);
    }

    /** Refuses a result that has lost any part that a figure rests on. */
    public void requireWhole() throws IOException {
        for (Dataset dataset : EnumSet.complementOf(EnumSet.of(Dataset.REJECTS, Dataset.SUMMARIES))) {
            requireWhole(dataset);
        }
    }

    private RunSpec spec() throws IOException {
        if (spec == null) {
            spec = AvroFiles.first(onlyFile(Dataset.SETTINGS), RunSpec.class, output.conf);
        }
        return spec;
    }

    private DatasetSize requireWhole(Dataset dataset) throws IOException {
        Path folder = folderOf(dataset);
        DatasetSize found = output.measure(dataset.folderName(), folder);
        if (!recordedSize(found.name).isPresent()) {
            requireFiles(found, OldFormats.minFiles(dataset, summary()), folder);
        }
        requireAsRecorded(found, folder);
        return found;
    }

    /** A dataset with no files may have no folder, because a copy to an object store drops empty folders. */
    private <T> Records<T> records(Dataset dataset, BiFunction<Path, Configuration, Records<T>> reader)
            throws IOException {
        return requireWhole(dataset).files == 0 ? Records.none() : reader.apply(folderOf(dataset), output.conf);
    }

    private Path onlyFile(Dataset dataset) throws IOException {
        return output.onlyFile(folderOf(dataset)).orElseThrow(() -> notWhole(folderOf(dataset), "is gone or empty"));
    }

    private Path folderOf(Dataset dataset) {
        return output.dataset(dataset, run);
    }

    private void requireAsRecorded(DatasetSize found, Path where) throws IOException {
        DatasetSize recorded = recordedSize(found.name).orElse(found);
        requireFiles(found, recorded.files, where);
        if (!recorded.equals(found)) {
            throw notWhole(where, "has " + found.bytes + " bytes, where " + recorded.bytes + " were published");
        }
    }

    private void requireFiles(DatasetSize found, int expected, Path where) {
        if (found.files < expected) {
            throw notWhole(where, "has " + found.files + " of its " + Words.count(expected, "file"));
        }
    }

    private Optional<DatasetSize> recordedSize(String name) throws IOException {
        return summary().datasets.stream()
                .filter(size -> size.name.equals(name))
                .findAny();
    }

    private UnusableInputException notWhole(Path where, String fault) {
        return new UnusableInputException("The result of " + asOf + " is damaged or not whole: "
                + Locations.display(where) + " " + fault + ". Run that date again.");
    }
}
