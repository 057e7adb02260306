package pickupbuffer.cli.print;

import static pickupbuffer.cli.print.OutputColumn.number;
import static pickupbuffer.cli.print.OutputColumn.optionalNumber;
import static pickupbuffer.cli.print.OutputColumn.optionalText;
import static pickupbuffer.cli.print.OutputColumn.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pickupbuffer.common.Lists;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.serving.BookingColumn;
import pickupbuffer.serving.BookingsFile;

/** The columns in which a recommendation is printed. */
public final class AnswerColumns {
    private static final OutputColumn<Recommendation> NOTE = optionalText("note", served -> served.note);

    private static final OutputColumn<Recommendation> SAMPLES = optionalNumber("samples", served -> served.samples);

    static final List<OutputColumn<Recommendation>> WITH_NOTE = Arrays.asList(
            number("recommended_minutes", served -> served.minutes),
            text("source", served -> served.source),
            optionalText("measure", served -> served.measure),
            NOTE,
            optionalNumber("figure_minutes", served -> served.figureMinutes),
            optionalNumber("lead_minutes", served -> served.leadMinutes),
            SAMPLES);

    private AnswerColumns() {}

    /** A row's own columns, and then what the lookup says of it. */
    public static <T> List<OutputColumn<Recommended<T>>> after(List<OutputColumn<T>> own) {
        List<OutputColumn<Recommended<T>>> columns = new ArrayList<>();
        columns.addAll(OutputColumn.through(recommended -> recommended.row, own));
        columns.addAll(OutputColumn.through(recommended -> recommended.recommendation, WITH_NOTE));
        return columns;
    }

    /** The file's own columns, and then its answer. */
    public static List<OutputColumn<BookingsFile.AnsweredRow>> ofBookings(List<BookingColumn> present) {
        List<OutputColumn<BookingsFile.AnsweredRow>> columns = new ArrayList<>();
        present.forEach(column -> columns.add(text(column.toString(), row -> row.cell(column))));
        columns.addAll(OutputColumn.through(
                row -> row.answer.recommendation,
                Lists.filter(WITH_NOTE, column -> column != NOTE && column != SAMPLES)));
        columns.add(text("as_of", row -> row.answer.asOf));
        columns.add(optionalText("unreadable", row -> row.answer.booking.firstUnreadable()));
        // It comes last, so that a program which reads the others by position keeps working.
        columns.addAll(OutputColumn.through(row -> row.answer.recommendation, Arrays.asList(SAMPLES)));
        return columns;
    }
}
