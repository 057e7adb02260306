package pickupbuffer.cli;

import java.io.IOException;
import java.util.function.Consumer;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.Reject;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Values;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.OldFormats;
import pickupbuffer.output.RunId;
import pickupbuffer.pipeline.Run;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists the rows that a run rejected. */
@Command(name = "rejects")
final class RejectsCommand extends BaseCommand {
    @Option(names = "--run", paramLabel = "ID")
    String runId;

    @CommandLine.Mixin
    RowPrinter.Format format;

    @Override
    void execute() throws IOException {
        RowPrinter rows = new RowPrinter(format.style(), console.out).start(RowPrinter.names(Reject.getClassSchema()));
        Consumer<Reject> print = reject -> rows.print(OldFormats.masked(reject));
        if (runId == null) {
            published().forEach(Dataset.REJECTS, Reject.class, print);
        } else {
            AvroFiles.forEach(rejectsOfRun(), Reject.class, conf, print);
        }
        rows.finish();
    }

    private Path rejectsOfRun() throws IOException {
        Run run = Run.resume(output(), Values.parse("--run", runId, RunId::parse));
        Path folder = run.dataset(Dataset.REJECTS);
        if (!run.output.fileSystem.exists(folder)) {
            throw new WrongSettingException(
                    "Run " + run.id + " stopped before it had read its input, so it has no list of rejects.");
        }
        return folder;
    }
}
