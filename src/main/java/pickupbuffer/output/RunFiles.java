package pickupbuffer.output;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.Summary;
import pickupbuffer.config.RunConfig;
import pickupbuffer.lookup.FallbackFigures;
import pickupbuffer.lookup.ServingRow;
import pickupbuffer.output.records.BufferRecords;
import pickupbuffer.output.records.ConfigRecords;
import pickupbuffer.output.records.FallbackRecords;
import pickupbuffer.output.records.RowRecords;
import pickupbuffer.output.records.ServingRecords;
import pickupbuffer.output.records.SummaryRecords;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.summary.RejectedRow;
import pickupbuffer.summary.RunSummary;

/** Reads and writes a run's files as values. They are the same in its scratch folder as when they are published. */
public final class RunFiles {
    private RunFiles() {}

    public static void writeConfig(Path file, RunConfig config, Configuration conf) throws IOException {
        AvroFiles.write(file, ConfigRecords.toRecord(config, AvroFiles.VERSION), conf);
    }

    /** For a run of this release. {@link PublishedDate} reads those of any. */
    public static RunConfig readConfig(Path file, Configuration conf) throws IOException {
        return ConfigRecords.toConfig(AvroFiles.first(file, RunSpec.class, conf));
    }

    public static int formatVersion(Path configFile, Configuration conf) throws IOException {
        return AvroFiles.first(configFile, RunSpec.class, conf).getFormatVersion();
    }

    public static void writeSummary(Path file, RunSummary summary, Configuration conf) throws IOException {
        AvroFiles.write(file, SummaryRecords.toRecord(summary), conf);
    }

    public static RunSummary readSummary(Path file, Configuration conf) throws IOException {
        return SummaryRecords.toSummary(AvroFiles.first(file, Summary.class, conf));
    }

    public static Records<FlightBuffer> buffers(Path file, Configuration conf) {
        return action ->
                AvroFiles.forEach(file, Buffer.class, conf, record -> action.accept(BufferRecords.toBuffer(record)));
    }

    public static Records<FallbackFigures> fallbacks(Path folder, Configuration conf) {
        return action -> AvroFiles.forEach(
                folder, Fallback.class, conf, record -> action.accept(FallbackRecords.toFigures(record)));
    }

    public static Records<ServingRow> servingRows(Path folder, Configuration conf) {
        return action ->
                AvroFiles.forEach(folder, Served.class, conf, record -> action.accept(ServingRecords.toRow(record)));
    }

    public static Records<RejectedRow> rejects(Path folder, Configuration conf) {
        return action -> AvroFiles.forEach(
                folder,
                Reject.class,
                conf,
                record -> action.accept(RowRecords.toRejectedRow(OldFormats.masked(record))));
    }
}
