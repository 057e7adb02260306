package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;
import static pickupbuffer.common.text.Words.number;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.analysis.Inspection;
import pickupbuffer.avro.FileLayout;
import pickupbuffer.avro.HotKey;
import pickupbuffer.avro.SeenValue;
import pickupbuffer.avro.TableProfile;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.pipeline.Request;
import pickupbuffer.rules.Outcome;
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
            tables.add(new Inspection(table, config).sample(conf));
        }
        if (json) {
            Json.print(tables, console.out);
        } else {
            console.out.print(tables.stream().map(InspectCommand::describe).collect(joining("\n")));
        }
        for (TableProfile found : tables) {
            if (found.getRows() == found.getNoFlight() + found.getRejected()) {
                throw new UnusableInputException("No row of the " + found.getTable() + " could be read: "
                        + (found.getRows() == 0 ? "there is none." : "each is rejected, or has no flight number."));
            }
        }
    }

    private static String describe(TableProfile found) {
        Paragraphs text = new Paragraphs();
        String size = Words.count(found.getFiles(), "file") + ", " + FileUtils.byteCountToDisplaySize(found.getBytes());
        int skipped = found.getPartitionsSkipped();
        size += skipped > 0 ? "; " + number(skipped) + " partitions skipped" : "";
        text.add(StringUtils.capitalize(found.getTable()), size);
        for (FileLayout layout : found.getLayouts()) {
            text.add("Format", layout.getFormat() + ", as in " + layout.getExampleFile());
            text.addJoined("Columns", layout.getColumns().entrySet(), InspectCommand::column);
            text.add("Not found", StringUtils.join(layout.getNotFound(), ", "));
            String notRead = layout.getNotRead().stream().map(Quoting::quoted).collect(joining(", "));
            String where = found.getWindow() == null ? "--flights-where" : "--where";
            String advice = ". If one tells pickups from other rows, give " + where + " COLUMN=VALUE.";
            text.add("Not read", notRead.isEmpty() ? "" : notRead + advice);
        }
        StringJoiner rows = new StringJoiner(
                ", ", number(found.getRows()) + ": ", ", " + number(found.getPassedOn()) + " passed on");
        for (Outcome outcome : EnumSet.range(Outcome.EXCLUDED, Outcome.OUTSIDE_WINDOW)) {
            rows.add(number((Long) found.get(outcome.toString())) + " " + outcome);
        }
        text.add(found.getSawEveryRow() ? "All rows" : "Sampled rows", rows.toString());
        String[] headings = {"flight", "scheduled_landing", "actual_landing", "pickup_time", "minutes"};
        text.add("As understood", TextTable.of(found.getExamples(), headings));
        String window =
                found.getWindow() == null ? "" : "; the run's window is " + found.getWindow() + ", which --as-of moves";
        text.add("Dates", Objects.toString(found.getDates(), "none") + window);
        text.add("Date order", Objects.toString(found.getDateOrder(), ""));
        text.addJoined("Statuses", found.getStatuses(), InspectCommand::value);
        text.addJoined("No flight", found.getNoFlightValues(), InspectCommand::value);
        text.add("Rejected", found.getRejects());
        text.addJoined("Hot keys", found.getHotKeys(), InspectCommand::hotKey);
        text.add("Warning", found.getWarnings());
        return text.toString();
    }

    private static String column(Map.Entry<String, String> match) {
        String ours = match.getKey();
        return ours.equals(match.getValue()) ? ours : ours + " from " + Quoting.quoted(match.getValue());
    }

    private static String value(SeenValue seen) {
        String meaning = seen.getMeaning() == null ? "" : " (" + seen.getMeaning() + ")";
        return Quoting.quoted(seen.getValue()) + " " + number(seen.getCount()) + meaning;
    }

    private static String hotKey(HotKey hot) {
        return hot.getFlightNumber() + " to " + hot.getDestination() + " " + Words.decimal(100 * hot.getShare(), 1)
                + "%";
    }
}
