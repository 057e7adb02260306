package pickupbuffer.cli;

import pickupbuffer.cli.print.RowPrinter;
import pickupbuffer.common.settings.Values;
import picocli.CommandLine.Option;

/** The options of a command that prints rows. */
final class FormatOption {
    @Option(names = "--format", paramLabel = "csv|json|table")
    String name = "csv";

    @Option(names = "--json")
    boolean json;

    RowPrinter.Style style() {
        return json ? RowPrinter.Style.JSON : Values.parse("--format", name, Values.oneOf(RowPrinter.Style.class));
    }
}
