package pickupbuffer.cli;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import pickupbuffer.cli.print.AnswerColumns;
import pickupbuffer.cli.print.OutputColumn;
import pickupbuffer.cli.print.Recommended;
import pickupbuffer.cli.print.ResultColumns;
import pickupbuffer.cli.print.RowPrinter;
import pickupbuffer.common.Lists;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.config.ServingSettings;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.MatchLevel;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Records;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.serving.ServedDate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints the published buffers. */
@Command(name = "export")
final class ExportCommand extends BaseCommand {

    @Option(names = "--complete")
    boolean complete;

    @Option(names = "--fallbacks")
    boolean fallbacks;

    @Option(names = "--serving")
    boolean serving;

    @CommandLine.Mixin
    FormatOption format;

    @Override
    void execute() throws IOException {
        if (serving && (complete || fallbacks)) {
            throw new WrongSettingException(
                    "--serving prints a table of its own. Give it without --complete and --fallbacks.");
        }
        Optional<Setting<?>> unused = firstOption(ServingSettings.ALL::contains);
        if (unused.isPresent() && !complete && !serving) {
            throw new WrongSettingException(
                    unused.get() + " changes recommended_minutes, which only --complete prints. Give --complete too.");
        }
        if (serving) {
            ServedDate date = servedDate();
            print(date.rows(), ResultColumns.servingTable(date.published.asOf));
        } else if (fallbacks) {
            exportFallbacks(published());
        } else {
            exportBuffers(published());
        }
    }

    private void exportFallbacks(PublishedDate published) throws IOException {
        if (complete) {
            printComplete(
                    published.fallbacks(),
                    ResultColumns.fallbacks(),
                    row -> row.arrivals,
                    new ServedDate(published, settings));
        } else {
            print(published.fallbacks(), ResultColumns.fallbacks());
        }
    }

    private void exportBuffers(PublishedDate published) throws IOException {
        List<OutputColumn<FlightBuffer>> columns = format.style() == RowPrinter.Style.TABLE
                ? ResultColumns.narrowBuffers()
                : ResultColumns.buffers(published.run);
        if (complete) {
            ServedDate date = new ServedDate(published, settings);
            printComplete(published.buffers(), columns, row -> MatchKey.of(row.flight), date);
            noteUnmatchedOverrides(date);
        } else {
            print(published.buffers(), columns);
        }
    }

    private <T> void print(Records<T> rows, List<OutputColumn<T>> columns) throws IOException {
        new RowPrinter<>(format.style(), columns, console.out).printAll(rows);
    }

    /** Prints each row with what the lookup says of it. */
    private <T> void printComplete(
            Records<T> rows, List<OutputColumn<T>> columns, Function<T, MatchKey> keyOf, ServedDate date)
            throws IOException {
        Lookup lookup = date.readLookup();
        print(
                rows.map(row -> new Recommended<>(row, lookup.recommend(keyOf.apply(row), date.published.asOf))),
                AnswerColumns.after(columns));
    }

    /** Such a line may be a typing mistake. */
    private void noteUnmatchedOverrides(ServedDate date) throws IOException {
        Set<MatchKey> unmatched = new HashSet<>(Lists.map(date.policy.overrides, line -> line.key));
        if (unmatched.isEmpty()) {
            return;
        }
        date.published
                .buffers()
                .forEach(buffer ->
                        MatchLevel.keysMatching(MatchKey.of(buffer.flight)).forEach(unmatched::remove));
        for (FixedMinutes line : date.policy.overrides) {
            if (unmatched.contains(line.key)) {
                console.note("Line " + line.lineNumber + " of the overrides matches no flight of " + date.published.asOf
                        + ". `lookup` still applies it.");
            }
        }
    }
}
