package pickupbuffer.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.ObjectUtils;
import pickupbuffer.analysis.Reasons;
import pickupbuffer.avro.Answer;
import pickupbuffer.avro.Booking;
import pickupbuffer.avro.Served;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.serving.BookingDesk;
import pickupbuffer.serving.BookingsFile;
import pickupbuffer.serving.Lookup;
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
        List<String> unreadable = new ArrayList<>();
        Answer answer = desk.answer(new Booking(String.join(" ", flight), from, to, on), Optional::empty, unreadable);
        unreadable.forEach(
                name -> console.note("The " + name + " cannot be read, so the answer is as if it were not given."));
        if (style == RowPrinter.Style.JSON) {
            Json.print(answer, console.out);
        } else {
            Served served = new Served();
            Lookup.ANSWER_COLUMNS.forEach(column -> served.put(column, answer.get(column)));
            console.out.println(Quoting.printable(Objects.toString(answer.getFlightNumber(), "A flight")
                    + (answer.getOrigin() == null ? "" : " from " + answer.getOrigin()) + " to "
                    + answer.getDestination()
                    + " on " + answer.getDate() + ", " + Reasons.advice(served) + " (source " + answer.getSource()
                    + ", as of " + answer.getAsOf() + ")"));
        }
    }
}
