package pickupbuffer.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.ObjectUtils;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.serving.BookingDesk;
import pickupbuffer.serving.BookingDesk.Answer;
import pickupbuffer.serving.BookingsFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lookup",
        header = "Answers one booking, or a file of them.",
        customSynopsis = {
            "pickup-buffer lookup FLIGHT --to AIRPORT [--from AIRPORT] [--on DATE] --output DIR",
            "       pickup-buffer lookup --bookings FILE --output DIR"
        },
        description = "It answers for any flight, seen or not, from the first source that has a figure: override,"
                + " flight, route, airport, network or default.",
        footer = {"Example:", "  pickup-buffer lookup AA179 --to SFO --on 2024-04-03 --output buffers"})
final class LookupCommand extends BaseCommand {

    @Parameters(
            paramLabel = "FLIGHT",
            arity = "0..2",
            hideParamSyntax = true,
            description = "A flight number, in any spelling.")
    List<String> flight;

    @Option(names = "--to", paramLabel = "AIRPORT", description = "Where it lands.")
    String to;

    @Option(names = "--from", paramLabel = "AIRPORT", description = "Its origin. Default: the one with most orders.")
    String from;

    @Option(
            names = "--on",
            paramLabel = "DATE",
            description = "The day, which decides the overrides in force. Default: the as-of date.")
    String on;

    @Option(
            names = "--bookings",
            paramLabel = "FILE",
            description = "A CSV of flight_number, destination, and optionally origin and date. Prints these, and"
                    + " a booking_id or order_id, with each answer.")
    String bookings;

    @Option(
            names = "--column",
            paramLabel = "OURS=THEIRS",
            split = ",",
            hideParamSyntax = true,
            description = "Your name for a column of the bookings, such as date=pickup_date. Repeat as needed.")
    List<String> renamings = new ArrayList<>();

    @CommandLine.Mixin
    RowPrinter.Format format;

    @Override
    void execute() throws IOException {
        if (bookings == null
                ? flight == null || to == null || !renamings.isEmpty()
                : ObjectUtils.anyNotNull(flight, to, from, on)) {
            throw new WrongSettingException("Give either a flight and --to AIRPORT, or --bookings FILE.");
        }
        RowPrinter.Style style = format.style();
        BookingDesk desk = new BookingDesk(lookup());
        if (bookings != null) {
            RowPrinter out = new RowPrinter(style, console.out);
            new BookingsFile(bookings, renamings, conf)
                    .answer(desk, columns -> out.start(columns)::print, console::note);
            out.finish();
            return;
        }
        Answer answer = desk.answer(String.join(" ", flight), from, to, on);
        answer.unreadable.forEach(
                column -> console.note("The " + column + " cannot be read, so the answer is as if it were not given."));
        if (style == RowPrinter.Style.JSON) {
            Json.print(Json.object(Answer.COLUMNS, answer.values()), console.out);
        } else {
            String[] cells = answer.cells;
            console.out.println(Quoting.printable(Objects.toString(cells[0], "A flight")
                    + (cells[1] == null ? "" : " from " + cells[1]) + " to " + cells[2] + " on " + cells[3] + ", "
                    + answer.served.advice() + " (source " + answer.served.source + ", as of " + answer.asOf + ")"));
        }
    }
}
