package pickupbuffer.output;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.Summary;
import pickupbuffer.config.RunId;
import pickupbuffer.output.records.BufferRecords;
import pickupbuffer.output.records.SummaryRecords;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.summary.Findings;
import pickupbuffer.summary.InputSummary;
import pickupbuffer.summary.ReducerLoad;
import pickupbuffer.summary.ResultSummary;
import pickupbuffer.summary.RunSummary;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** A finished run's files in scratch, made without running any job. */
final class StagedRun {
    static final LocalDate DATE = LocalDate.parse(Product.AS_OF);

    final RunId id;
    private final Path scratch;

    StagedRun(OutputFolder output, LocalDate asOf) throws IOException {
        id = RunId.create(asOf, Instant.now());
        scratch = output.scratch(id);
        for (Dataset kind : Dataset.values()) {
            AvroFiles.write(
                    new Path(staged(kind), "part.avro"),
                    kind == Dataset.SUMMARIES ? summary() : new GivenSetting(kind.name(), id.toString()),
                    output.conf);
        }
        try (var out = AvroFiles.<Buffer>create(buffers(), Buffer.getClassSchema(), true, output.conf)) {
            out.append(buffer("AA1"));
            out.append(buffer("UA2"));
        }
    }

    static OutputFolder output(java.nio.file.Path folder) throws IOException {
        return new OutputFolder(new Path(folder.toUri()), Product.configuration());
    }

    StagedRun publish(OutputFolder output, AtomicReplace atomic) throws IOException {
        new Publisher(output, atomic).publish(id, this::staged, buffers());
        return this;
    }

    StagedRun publish(OutputFolder output) throws IOException {
        return publish(output, AtomicReplace.on(output.root, output.conf));
    }

    /** A number that tells one run's rows from another's. */
    static long markOf(RunId run) {
        return run.hashCode();
    }

    private Buffer buffer(String number) {
        Flight flight = Samples.flight(number + " JFK-LAX");
        return BufferRecords.toRecord(
                new FlightBuffer(
                        flight,
                        LocalTime.NOON,
                        Basis.TOO_FEW_ORDERS,
                        markOf(id),
                        new PoolSize(1, 1, 0, 0),
                        Optional.empty()),
                id);
    }

    private Summary summary() {
        return SummaryRecords.toRecord(new RunSummary(
                Optional.of(id),
                id.asOf(),
                Instant.EPOCH,
                List.of(),
                InputSummary.NONE,
                ReducerLoad.NONE,
                ResultSummary.NONE,
                Findings.of(List.of()),
                List.of()));
    }

    private Path staged(Dataset kind) {
        return new Path(scratch, kind.folderName());
    }

    private Path buffers() {
        return new Path(scratch, "buffers.avro");
    }
}
