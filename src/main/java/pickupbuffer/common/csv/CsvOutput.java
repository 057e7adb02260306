package pickupbuffer.common.csv;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.simpleflatmapper.lightningcsv.CsvCellWriter;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Quoting;

/** Writes CSV in which text stays text in a terminal, and when a spreadsheet opens it. */
public final class CsvOutput {
    private static final CsvCellWriter WRITER = CsvCellWriter.DEFAULT_WRITER.endOfLine("\n");
    /** Where the list separator is a semicolon, a spreadsheet also starts a cell after one, or after a line break. */
    private static final Pattern FORMULA =
            Pattern.compile("(^|[;\\n])(?=[\\s\"]*[=+\\-@\\uFF1D\\uFF0B\\uFF0D\\uFF20])");

    private static final Pattern LINE_END = Pattern.compile("\r?\n");

    private CsvOutput() {}

    /** Null is written as an empty cell, and numbers as they are. */
    public static void writeRow(List<?> values, Appendable out) throws IOException {
        // The library writes a character at a time, and a Writer locks for each.
        StringBuilder row = new StringBuilder();
        WRITER.writeRow(Lists.map(values, CsvOutput::cell), row);
        out.append(row);
    }

    private static String cell(Object value) {
        if (!(value instanceof CharSequence)) {
            return Objects.toString(value, "");
        }
        String text = printable(value.toString());
        boolean startsOnlyOneCell = text.indexOf(';') < 0 && text.indexOf('\n') < 0;
        boolean isSurelyText = text.isEmpty() || (startsOnlyOneCell && Character.isLetterOrDigit(text.charAt(0)));
        return isSurelyText ? text : FORMULA.matcher(text).replaceAll("$1'");
    }

    private static String printable(String text) {
        if (text.indexOf('\n') < 0) {
            return Quoting.printable(text);
        }
        return Arrays.stream(LINE_END.split(text, -1)).map(Quoting::printable).collect(joining("\n"));
    }
}
