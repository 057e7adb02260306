package pickupbuffer.cli;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import pickupbuffer.avro.Buffer;
import pickupbuffer.store.PublishedDate;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "export",
        header = "Prints the published buffers.",
        customSynopsis = "pickup-buffer export --output DIR [OPTIONS]",
        footer = {"Example:", "  pickup-buffer export --output buffers --format table"})
final class ExportCommand extends Common {
    @CommandLine.Mixin
    TableFormat format;

    @Override
    List<SettingGroup> groups() {
        return Collections.singletonList(SettingGroup.PUBLISHED);
    }

    @Override
    void execute(Invocation call) throws IOException {
        PublishedDate published = call.published();
        RowPrinter rows = new RowPrinter(format.style(), RowPrinter.names(Buffer.getClassSchema()), call.console.out);
        published.buffers.forEach(buffer -> rows.print(RowPrinter.values(buffer)));
        rows.finish();
    }
}
