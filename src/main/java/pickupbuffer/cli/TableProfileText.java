package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;
import static pickupbuffer.common.text.Words.number;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.analysis.TableProfile;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.table.Column;

/** What {@code inspect} found in one table, for a terminal. */
final class TableProfileText {
    private TableProfileText() {}

    static String of(TableProfile found) {
        Paragraphs text = new Paragraphs();
        text.add(
                StringUtils.capitalize(found.table),
                Words.count(found.files, "file") + ", "
                        + FileUtils.byteCountToDisplaySize(found.bytes)
                        + (found.partitionsSkipped > 0
                                ? "; " + number(found.partitionsSkipped) + " partitions skipped"
                                : ""));
        for (TableProfile.Layout layout : found.layouts) {
            text.add("Format", layout.format + ", as in " + layout.exampleFile);
            text.add(
                    "Columns",
                    layout.columns.entrySet().stream()
                            .map(TableProfileText::column)
                            .collect(joining(", ")));
            text.add("Not found", StringUtils.join(layout.notFound, ", "));
            text.add(
                    "Not read",
                    layout.notRead.isEmpty()
                            ? ""
                            : layout.notRead.stream().map(Quoting::quoted).collect(joining(", "))
                                    + ". If one tells pickups from other rows, give --"
                                    + (found.window == null ? "flights-" : "") + "where COLUMN=VALUE.");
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
        text.add(
                "Dates",
                Objects.toString(found.dates, "none")
                        + (found.window == null
                                ? ""
                                : "; the run's window is " + found.window + ", which --as-of moves"));
        text.add("Date order", Objects.toString(found.dateOrder, ""));
        text.add("Statuses", values(found.statuses));
        text.add("No flight", values(found.noFlightValues));
        text.add("Rejected", found.rejects);
        text.add(
                "Hot keys",
                found.hotKeys.stream()
                        .map(hot -> hot.flightNumber + " to " + hot.destination + " "
                                + Words.decimal(100 * hot.share, 1) + "%")
                        .collect(joining(", ")));
        text.add("Warning", found.warnings);
        return text.toString();
    }

    private static String column(Map.Entry<Column, String> match) {
        return match.getKey()
                + (match.getKey().toString().equals(match.getValue())
                        ? ""
                        : " from " + Quoting.quoted(match.getValue()));
    }

    private static String values(List<TableProfile.Value> values) {
        return values.stream()
                .map(seen -> Quoting.quoted(seen.value) + " " + number(seen.count)
                        + (seen.meaning == null ? "" : " (" + seen.meaning + ")"))
                .collect(joining(", "));
    }
}
