package pickupbuffer.output;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.BasisCounts;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.Summary;
import pickupbuffer.testing.Product;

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

    private Buffer buffer(String number) {
        Buffer row = new Buffer();
        Stream.of("origin", "destination", "scheduled_time", "basis").forEach(column -> row.put(column, ""));
        row.setFlightNumber(number);
        row.setRunId(id.toString());
        return row;
    }

    private Summary summary() {
        return Summary.newBuilder()
                .setRunId(id.toString())
                .setAsOf("")
                .setStartedAt("")
                .setSettings(List.of())
                .setOrderRows(new RowCounts())
                .setFlights(new BasisCounts())
                .setReducerRows(List.of())
                .setReducerMillis(List.of())
                .setHottestFlights(List.of())
                .setRejectReasons(List.of())
                .setNoFlightValues(List.of())
                .setDestinations(List.of())
                .setWarnings(List.of())
                .build();
    }

    private Path staged(Dataset kind) {
        return new Path(scratch, kind.folderName());
    }

    private Path buffers() {
        return new Path(scratch, "buffers.avro");
    }
}
