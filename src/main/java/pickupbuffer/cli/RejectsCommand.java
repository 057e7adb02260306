package pickupbuffer.cli;

import java.io.IOException;
import pickupbuffer.cli.print.ResultColumns;
import pickupbuffer.cli.print.RowPrinter;
import pickupbuffer.common.settings.Values;
import pickupbuffer.config.RunId;
import pickupbuffer.output.Records;
import pickupbuffer.pipeline.Run;
import pickupbuffer.summary.RejectedRow;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists the rows that a run rejected. */
@Command(name = "rejects")
final class RejectsCommand extends BaseCommand {
    @Option(names = "--run", paramLabel = "ID")
    String runId;

    @CommandLine.Mixin
    FormatOption format;

    @Override
    void execute() throws IOException {
        RowPrinter.Style style = format.style();
        Records<RejectedRow> rejects = runId == null
                ? published().rejects()
                : Run.resume(output(), Values.parse("--run", runId, RunId::parse))
                        .rejects();
        new RowPrinter<>(style, ResultColumns.rejects(), console.out).printAll(rejects);
    }
}
