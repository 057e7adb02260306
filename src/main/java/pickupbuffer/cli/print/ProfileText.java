package pickupbuffer.cli.print;

import static java.util.stream.Collectors.joining;
import static pickupbuffer.common.text.Words.number;

import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.analysis.inspect.ExampleRow;
import pickupbuffer.analysis.inspect.FileLayout;
import pickupbuffer.analysis.inspect.HotKey;
import pickupbuffer.analysis.inspect.SeenValue;
import pickupbuffer.analysis.inspect.TableProfile;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.RejectGroup;

/** What {@code inspect} prints for a terminal. */
public final class ProfileText {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ssxxx", Locale.ROOT);

    /** The JSON has the same columns. */
    static final List<OutputColumn<ExampleRow>> EXAMPLE_COLUMNS = Arrays.asList(
            OutputColumn.text("flight", row -> row.flight),
            time("scheduled_landing", row -> row.scheduledLanding),
            time("actual_landing", row -> row.actualLanding),
            time("pickup_time", row -> row.pickupTime),
            OutputColumn.optionalNumber("minutes", ExampleRow::minutes));

    private ProfileText() {}

    public static String of(TableProfile profile) {
        Paragraphs text = new Paragraphs();
        text.add(StringUtils.capitalize(profile.table.toString()), size(profile));
        profile.layouts.forEach(layout -> addLayout(layout, profile.table, text));
        text.add(profile.sawEveryRow ? "All rows" : "Sampled rows", rows(profile));
        text.addJoined(
                "Conditions",
                profile.leftOutByCondition,
                leftOut -> Quoting.quoted(leftOut.value) + " leaves out " + number(leftOut.count));
        text.add("As understood", TextTable.of(EXAMPLE_COLUMNS, profile.examples));
        String window = profile.window
                .map(days -> "; the run's window is " + days + ", which --as-of moves")
                .orElse("");
        text.add("Dates", profile.dates.map(Window::toString).orElse("none") + window);
        text.add("Date order", profile.dateOrder.orElse(""));
        text.addJoined("Statuses", profile.statuses, ProfileText::value);
        text.addJoined("No flight", profile.noFlightValues, ProfileText::value);
        text.add("Rejected", Lists.map(profile.rejects, RejectGroup::describe));
        text.addJoined("Hot keys", profile.hotKeys, ProfileText::hotKey);
        text.add("Warning", profile.warnings);
        return text.toString();
    }

    private static OutputColumn<ExampleRow> time(String name, Function<ExampleRow, Optional<OffsetDateTime>> value) {
        return OutputColumn.optionalText(name, row -> value.apply(row).map(TIME::format));
    }

    private static String size(TableProfile profile) {
        String size = Words.count(profile.files, "file") + ", " + FileUtils.byteCountToDisplaySize(profile.bytes);
        return profile.skippedPartitions == 0
                ? size
                : size + "; " + number(profile.skippedPartitions) + " partitions skipped";
    }

    private static void addLayout(FileLayout layout, Table table, Paragraphs text) {
        text.add("Format", layout.format + ", as in " + layout.exampleFile);
        text.addJoined(
                "Columns",
                layout.columns.entrySet(),
                match -> column(match.getKey().toString(), match.getValue()));
        text.addJoined("Not found", layout.notFound, Column::toString);
        if (!layout.notRead.isEmpty()) {
            String wanted = table == Table.ORDERS ? "pickups" : "real landings";
            text.add(
                    "Not read",
                    String.join(", ", Lists.map(layout.notRead, Quoting::quoted)) + ". If one tells " + wanted
                            + " from other rows, give " + InputOptions.of(table).where + " COLUMN=VALUE.");
        }
    }

    private static String rows(TableProfile profile) {
        String setAside = TableProfile.SET_ASIDE.stream()
                .map(outcome -> number(profile.setAside.of(outcome)) + " " + outcome)
                .collect(joining(", "));
        return number(profile.rows()) + ": " + setAside + ", " + number(profile.passedOn) + " passed on";
    }

    private static String column(String ours, String theirs) {
        return ours.equals(theirs) ? ours : ours + " from " + Quoting.quoted(theirs);
    }

    private static String value(SeenValue seen) {
        return Quoting.quoted(seen.value) + " " + number(seen.count)
                + seen.meaning.map(meaning -> " (" + meaning + ")").orElse("");
    }

    private static String hotKey(HotKey hot) {
        return hot.flightNumber + " to " + hot.destination + " " + Words.decimal(100 * hot.share, 1) + "%";
    }
}
