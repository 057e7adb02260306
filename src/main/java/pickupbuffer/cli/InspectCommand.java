package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static pickupbuffer.cli.Paragraphs.number;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.input.ScanNotes;
import pickupbuffer.input.Vocabulary;
import pickupbuffer.input.files.InputFiles;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.pipeline.Request;
import pickupbuffer.problem.Quoting;
import pickupbuffer.records.Rejects;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Window;
import pickupbuffer.sample.Inspection;
import pickupbuffer.sample.Sampler;
import pickupbuffer.settings.Values;
import pickupbuffer.skew.SkewPlanner;
import picocli.CommandLine.Command;

@Command(
        name = "inspect",
        header = "Shows from a sample what a run would see.",
        customSynopsis = "pickup-buffer inspect --orders PATH [OPTIONS]",
        description = "It takes run's options, writes nothing, and needs only seconds however large the input is.",
        footer = {"Example:", "  pickup-buffer inspect --orders /warehouse/orders --column pickup_time=board_ts"})
final class InspectCommand extends Common {
    private static final int ROWS_SAMPLED = 100_000;
    private static final int MOST_LISTED = 8;

    @Override
    List<SettingGroup> groups() {
        return SettingGroup.ofRun();
    }

    @Override
    void execute(Invocation call) throws IOException {
        Request request = new Request(call.settings, call.conf);
        Vocabulary vocabulary = request.vocabulary();
        Window window = request.rules.periods.window();
        for (TableOptions table : request.tables) {
            InputFiles files = new InputFiles(table, window, call.conf);
            Sampler sampler = new Sampler(table, files, vocabulary, window, call.conf);
            Inspection seen = sampler.read(ROWS_SAMPLED, () -> new Inspection(table, vocabulary));
            Paragraphs text = new Paragraphs();
            text.add(
                    StringUtils.capitalize(table.table.toString()),
                    number(files.files().size())
                            + (files.files().size() == 1 ? " file, " : " files, ")
                            + FileUtils.byteCountToDisplaySize(files.bytes())
                            + (files.skippedPartitions() > 0
                                    ? "; " + number(files.skippedPartitions()) + " old partitions skipped"
                                    : ""));
            seen.layouts().forEach(layout -> describe(layout, table, text));
            describeRows(seen, sampler, text);
            describeNotes(sampler, table, window, text);
            call.console.out.println(text);
        }
    }

    private static void describe(Inspection.Layout layout, TableOptions table, Paragraphs text) {
        text.add("Format", layout.format + ", as in " + layout.exampleFile);
        text.add(
                "Columns",
                layout.columns.entrySet().stream()
                        .map(match -> match.getKey()
                                + (match.getKey().toString().equals(match.getValue())
                                        ? ""
                                        : " from " + Quoting.quoted(match.getValue())))
                        .collect(joining(", ")));
        text.add(
                "Not found",
                table.table.columns().stream()
                        .filter(column -> !layout.columns.containsKey(column))
                        .map(Column::toString)
                        .collect(joining(", ")));
    }

    private static void describeRows(Inspection seen, Sampler sampler, Paragraphs text) {
        RowCounts rows = seen.rows();
        text.add(
                sampler.sawEveryRow() ? "All rows" : "Sampled rows",
                number(rows.getRead()) + ": " + number(rows.getNoFlight()) + " no_flight, " + number(rows.getRejected())
                        + " rejected, " + number(rows.getOutsideWindow()) + " outside_window, " + number(rows.getUsed())
                        + " go on to meet their other versions");
        if (!seen.examples().isEmpty()) {
            TextTable examples = new TextTable(seen.exampleHeadings());
            seen.examples().forEach(examples::add);
            text.add("As understood", examples);
        }
        text.add("Statuses", seen.statuses(MOST_LISTED));
        long total = Arrays.stream(sampler.loads().values().toArray()).sum();
        text.add(
                "Hot keys",
                SkewPlanner.heaviest(sampler.loads(), MOST_LISTED).stream()
                        .map(key -> String.format(
                                Locale.ROOT,
                                "%s to %s %.1f%%",
                                FlightNumber.text(ArrivalKey.flightNumber(key)),
                                AirportCode.text(ArrivalKey.destination(key)),
                                100.0 * (double) sampler.loads().get(key) / (double) total))
                        .collect(joining(", ")));
    }

    private static void describeNotes(Sampler sampler, TableOptions table, Window window, Paragraphs text) {
        ScanReport notes = sampler.notes().report();
        if (notes.getFirstDay() <= notes.getLastDay()) {
            Window covered = new Window(notes.getFirstDay(), notes.getLastDay());
            text.add(
                    "Dates",
                    covered
                            + (table.table == Table.ORDERS
                                    ? "; the run's window is " + window + ", which --as-of moves"
                                    : ""));
        }
        Optional<String> doubt = sampler.notes().clues().doubt(table);
        if (doubt.isPresent() || sampler.notes().clues().sawAny()) {
            text.add("Date order", doubt.orElse(Values.spelling(sampler.dateOrder())));
        }
        text.add(
                "No flight",
                Paragraphs.valueCounts(
                        notes.getNoFlightValues().stream().limit(MOST_LISTED).collect(toList())));
        text.add(
                "Rejected",
                notes.getRejectReasons().stream().map(Rejects::describe).collect(toList()));
        text.add(
                "Fault",
                notes.getFaults().stream()
                        .limit(1)
                        .map(fault -> "A part could not be read alone, so a run would read its file in one piece: "
                                + fault.getMessage())
                        .collect(toList()));
        if (table.table == Table.ORDERS) {
            text.add("Warning", ScanNotes.warnings(notes));
        }
    }
}
