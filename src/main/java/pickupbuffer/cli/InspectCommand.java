package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;
import static pickupbuffer.common.text.Words.number;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.analysis.Inspection;
import pickupbuffer.analysis.TableProfile;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.pipeline.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows from a sample what a run would see. */
@Command(name = "inspect")
final class InspectCommand extends BaseCommand {
    @Option(names = "--json")
    boolean json;

    @Override
    void execute() throws IOException, InterruptedException {
        RunConfig config = Request.configure(settings, conf);
        List<TableProfile> tables = new ArrayList<>();
        for (TableDescription table : TableDescription.of(config.settings)) {
            tables.add(Inspection.of(table, config, conf));
        }
        if (json) {
            Json.print(tables, console.out);
        } else {
            console.out.print(tables.stream().map(InspectCommand::describe).collect(joining("\n")));
        }
        for (TableProfile found : tables) {
            if (!found.anyRowIsReadable()) {
                throw new UnusableInputException("No row of the " + found.table + " could be read: "
                        + (found.rows == 0 ? "there is none." : "each is rejected, or has no flight number."));
            }
        }
    }

    private static String describe(TableProfile found) {
        Paragraphs text = new Paragraphs();
        String size = Words.count(found.files, "file") + ", " + FileUtils.byteCountToDisplaySize(found.bytes);
        String skipped =
                found.partitionsSkipped > 0 ? "; " + number(found.partitionsSkipped) + " partitions skipped" : "";
        text.add(StringUtils.capitalize(found.table), size + skipped);
        for (TableProfile.Layout layout : found.layouts) {
            text.add("Format", layout.format + ", as in " + layout.exampleFile);
            text.addJoined("Columns", layout.columns.entrySet(), InspectCommand::column);
            text.add("Not found", StringUtils.join(layout.notFound, ", "));
            String notRead = layout.notRead.stream().map(Quoting::quoted).collect(joining(", "));
            String where = found.window == null ? "--flights-where" : "--where";
            String advice = ". If one tells pickups from other rows, give " + where + " COLUMN=VALUE.";
            text.add("Not read", notRead.isEmpty() ? "" : notRead + advice);
        }
        StringJoiner rows = new StringJoiner(", ", number(found.rows) + ": ", " passed on");
        found.setAside.forEach((outcome, count) -> rows.add(number(count) + " " + outcome));
        rows.add(number(found.rows
                - found.setAside.values().stream().mapToLong(Long::longValue).sum()));
        text.add(found.sawEveryRow ? "All rows" : "Sampled rows", rows.toString());
        if (!found.examples.isEmpty()) {
            TextTable examples =
                    new TextTable("flight", "scheduled_landing", "actual_landing", "pickup_time", "minutes");
            found.examples.forEach(row ->
                    examples.addRow(row.flight, row.scheduledLanding, row.actualLanding, row.pickupTime, row.minutes));
            text.add("As understood", examples);
        }
        String window = found.window == null ? "" : "; the run's window is " + found.window + ", which --as-of moves";
        text.add("Dates", Objects.toString(found.dates, "none") + window);
        text.add("Date order", Objects.toString(found.dateOrder, ""));
        text.addJoined("Statuses", found.statuses, InspectCommand::value);
        text.addJoined("No flight", found.noFlightValues, InspectCommand::value);
        text.add("Rejected", found.rejects);
        text.addJoined("Hot keys", found.hotKeys, InspectCommand::hotKey);
        text.add("Warning", found.warnings);
        return text.toString();
    }

    private static String column(Map.Entry<Column, String> match) {
        String ours = match.getKey().toString();
        return ours.equals(match.getValue()) ? ours : ours + " from " + Quoting.quoted(match.getValue());
    }

    private static String value(TableProfile.Value seen) {
        String meaning = seen.meaning == null ? "" : " (" + seen.meaning + ")";
        return Quoting.quoted(seen.value) + " " + number(seen.count) + meaning;
    }

    private static String hotKey(TableProfile.HotKey hot) {
        return hot.flightNumber + " to " + hot.destination + " " + Words.decimal(100 * hot.share, 1) + "%";
    }
}
