package pickupbuffer.cli.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import pickupbuffer.analysis.inspect.ColumnGuesses;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.MissingColumnException;
import pickupbuffer.input.table.Table;

/** The settings file that {@code inspect} suggests for input that lacks a needed column. */
public final class StarterSettings {
    private StarterSettings() {}

    public static String of(MissingColumnException missing, Settings settings) {
        List<String> lines = new ArrayList<>();
        lines.add("# Settings to start from. Save them, check each guess, and give the file with --config.");
        settings.given.forEach(given -> lines.add(given.name + " = " + escaped(given.text)));
        String option = InputOptions.of(missing.table).column.name;
        Map<Column, String> guesses = ColumnGuesses.of(missing);
        for (Column column : missing.table.columns()) {
            if (guesses.containsKey(column)) {
                lines.add("\n# A guess. Is this " + meaning(column) + "?");
                lines.add(option + " = " + column + "=" + escaped(guesses.get(column)));
            } else if (missing.lacking.contains(column)) {
                lines.add("\n# Needed, and no name looks like it. Which column is " + meaning(column) + "?");
                lines.add("#" + option + " = " + column + "=");
            }
        }
        if (missing.table == Table.ORDERS && lacksLanding(missing, guesses)) {
            lines.add("\n# Or are the origin and the landing times in a table of flights?");
            lines.add("#" + InputOptions.FLIGHTS.paths.name + " = flights.csv");
        }
        return String.join("\n", lines) + "\n";
    }

    private static boolean lacksLanding(MissingColumnException missing, Map<Column, String> guesses) {
        return Stream.of(Column.SCHEDULED_LANDING, Column.ACTUAL_LANDING)
                .anyMatch(column -> missing.lacking.contains(column) && !guesses.containsKey(column));
    }

    private static String meaning(Column column) {
        switch (column) {
            case ORDER_ID:
                return "the id of one ride, which all its versions share";
            case FLIGHT_NUMBER:
                return "the flight number, with its airline";
            case ORIGIN:
                return "the code of the airport that the flight came from";
            case DESTINATION:
                return "the code of the airport where the flight landed";
            case SCHEDULED_LANDING:
                return "when the flight was due to land";
            case ACTUAL_LANDING:
                return "when the flight really landed, and no estimate";
            case PICKUP_TIME:
                return "when the passenger was really picked up, and not the time that was booked";
            case STATUS:
                return "the status that says whether the ride happened";
            case UPDATED_AT:
                return "when the row last changed";
            case DRIVER_ARRIVED:
                return "when the driver reached the meeting point";
            default:
                return "the flag " + column;
        }
    }

    /** As a properties file needs it. A character that would be a command to a terminal is escaped too. */
    private static String escaped(String value) {
        return Quoting.escapeCommands(value.replace("\\", "\\\\"), c -> String.format(Locale.ROOT, "\\u%04x", c));
    }
}
