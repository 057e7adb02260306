package pickupbuffer.cli;

import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecordBase;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.avro.Served;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Records;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.Serving;
import pickupbuffer.serving.Target;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints the published buffers. */
@Command(name = "export")
final class ExportCommand extends BaseCommand {
    /** As many columns as fit a terminal. */
    private static final List<String> TABLE_COLUMNS = Arrays.asList(
            "flight_number origin destination scheduled_time basis buffer_minutes own_orders p80_minutes".split(" "));

    @Option(names = "--complete")
    boolean complete;

    @Option(names = "--fallbacks")
    boolean fallbacks;

    @Option(names = "--serving")
    boolean serving;

    @CommandLine.Mixin
    RowPrinter.Format format;

    @Override
    void execute() throws IOException {
        if (serving && (complete || fallbacks)) {
            throw new WrongSettingException(
                    "--serving prints a table of its own. Give it without --complete and --fallbacks.");
        }
        Optional<Setting<?>> unused = firstOption(Serving.SETTINGS::contains);
        if (unused.isPresent() && !complete && !serving) {
            throw new WrongSettingException(
                    unused.get() + " changes recommended_minutes, which only --complete prints. Give --complete too.");
        }
        if (serving) {
            PublishedLookup source = lookup();
            RowPrinter out = printer(RowPrinter.names(Served.getClassSchema()), Arrays.asList("as_of"));
            source.forEachRow(row -> out.print(row, source.published.asOf.toString()));
            out.finish();
            return;
        }
        PublishedDate date = published();
        if (fallbacks) {
            Records<Fallback> rows = action -> date.forEach(Dataset.FALLBACKS, Fallback.class, action);
            print(rows, RowPrinter.names(Fallback.getClassSchema()), Target::of, date);
        } else {
            boolean narrow = format.style() == RowPrinter.Style.TABLE;
            List<String> columns = narrow ? TABLE_COLUMNS : RowPrinter.names(Buffer.getClassSchema());
            print(date::forEachBuffer, columns, Target::of, date);
        }
    }

    private <T extends SpecificRecordBase> void print(
            Records<T> rows, List<String> columns, Function<T, Target> target, PublishedDate published)
            throws IOException {
        if (!complete) {
            RowPrinter out = printer(columns, Arrays.asList());
            rows.forEach(out::print);
            out.finish();
            return;
        }
        PublishedLookup source = new PublishedLookup(published, settings);
        Lookup lookup = source.read();
        Set<Target> unmatched =
                source.serving.overrides.stream().map(Target::of).collect(toCollection(HashSet::new));
        RowPrinter out = printer(columns, Lookup.ANSWER_COLUMNS);
        rows.forEach(row -> {
            Served served = lookup.recommend(target.apply(row), source.asOf());
            target.apply(row).coveringKeys().forEach(unmatched::remove);
            out.print(row, Lookup.answerOf(served).toArray());
        });
        out.finish();
        for (MinutesLine line : source.serving.overrides) {
            if (!fallbacks && unmatched.contains(Target.of(line))) {
                console.note("Line " + line.getLine() + " of the overrides matches no flight of " + published.asOf
                        + ". `lookup` still applies it.");
            }
        }
    }

    private RowPrinter printer(List<String> fields, List<String> others) {
        List<String> columns = new ArrayList<>(fields);
        columns.addAll(others);
        return new RowPrinter(format.style(), console.out).start(columns);
    }
}
