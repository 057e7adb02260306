package pickupbuffer.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ObjectUtils;
import pickupbuffer.cli.print.AnswerColumns;
import pickupbuffer.cli.print.AnswerText;
import pickupbuffer.cli.print.RowPrinter;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Json;
import pickupbuffer.serving.Answer;
import pickupbuffer.serving.AnswerJson;
import pickupbuffer.serving.Booking;
import pickupbuffer.serving.BookingColumn;
import pickupbuffer.serving.BookingField;
import pickupbuffer.serving.BookingLookup;
import pickupbuffer.serving.BookingsFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Answers one booking, or a file of them. */
@Command(name = "lookup")
final class LookupCommand extends BaseCommand {

    @Parameters(paramLabel = "FLIGHT", arity = "0..2", hideParamSyntax = true, descriptionKey = "flight")
    List<String> flight;

    @Option(names = "--to", paramLabel = "AIRPORT")
    String to;

    @Option(names = "--from", paramLabel = "AIRPORT")
    String from;

    @Option(names = "--on", paramLabel = "DATE")
    String on;

    @Option(names = "--bookings", paramLabel = "FILE")
    String bookings;

    @Option(names = "--column", paramLabel = "OURS=THEIRS", split = ",", hideParamSyntax = true)
    List<String> renamings = new ArrayList<>();

    @CommandLine.Mixin
    FormatOption format;

    @Override
    void execute() throws IOException {
        boolean asksForOne = bookings == null && flight != null && to != null && renamings.isEmpty();
        boolean asksForFile = bookings != null && !ObjectUtils.anyNotNull(flight, to, from, on);
        if (!asksForOne && !asksForFile) {
            throw new WrongSettingException("Give either a flight and --to AIRPORT, or --bookings FILE.");
        }
        RowPrinter.Style style = format.style();
        BookingLookup lookup = new BookingLookup(servedDate());
        if (asksForOne) {
            answerOne(lookup, style);
        } else {
            answerFile(lookup, style);
        }
    }

    private void answerOne(BookingLookup lookup, RowPrinter.Style style) throws IOException {
        Map<BookingField, String> cells = new EnumMap<>(BookingField.class);
        cells.put(BookingField.FLIGHT_NUMBER, String.join(" ", flight));
        cells.put(BookingField.ORIGIN, from);
        cells.put(BookingField.DESTINATION, to);
        cells.put(BookingField.DATE, on);
        Answer answer = lookup.answer(new Booking(cells));
        for (BookingField field : answer.booking.unreadable.keySet()) {
            console.note("The " + field + " cannot be read, so the answer is as if it were not given.");
        }
        if (style == RowPrinter.Style.JSON) {
            Json.print(AnswerJson.of(answer), console.out);
        } else {
            console.out.println(AnswerText.of(answer));
        }
    }

    private void answerFile(BookingLookup lookup, RowPrinter.Style style) throws IOException {
        BookingsFile file = new BookingsFile(bookings, renamings, conf);
        file.answer(lookup, (columns, rows) -> {
            if (!columns.contains(BookingColumn.DATE) && lookup.hasDatedOverrides()) {
                console.note("Warning: some overrides depend on the date, and the bookings have no date column, so"
                        + " each is answered for the as-of date. Give --column date=YOUR_NAME.");
            }
            new RowPrinter<>(style, AnswerColumns.ofBookings(columns), console.out).printAll(rows);
        });
    }
}
