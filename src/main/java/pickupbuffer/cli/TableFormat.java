package pickupbuffer.cli;

import pickupbuffer.settings.Values;
import picocli.CommandLine.Option;

/** The options of a command that prints rows. */
final class TableFormat {
    /** How rows are printed. */
    enum Style {
        CSV,
        JSON,
        TABLE
    }

    @Option(names = "--format", paramLabel = "csv|json|table", description = "table is for a terminal. Default: csv.")
    String name = "csv";

    @Option(names = "--json", description = "The same as --format json.")
    boolean json;

    Style style() {
        return json ? Style.JSON : Values.parse("--format", name, Values.oneOf(Style.class));
    }
}
