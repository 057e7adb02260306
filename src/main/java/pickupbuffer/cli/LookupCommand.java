package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.ObjectUtils;
import pickupbuffer.analysis.Bookings;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.Recommendation;
import pickupbuffer.serving.Target;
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
                + " flight, route, airport or default.",
        footer = {"Example:", "  pickup-buffer lookup AA179 --to SFO --on 2024-04-03 --output buffers"})
final class LookupCommand extends BaseCommand {
    private static final List<String> ANSWER = Arrays.asList("recommended_minutes", "source", "measure");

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

    @CommandLine.Mixin
    RowPrinter.Format format;

    LookupCommand() {
        super(SettingGroup.PUBLISHED, SettingGroup.OTHER_LOOKUP);
    }

    @Override
    void execute() throws IOException {
        if (bookings == null ? flight == null || to == null : ObjectUtils.anyNotNull(flight, to, from, on)) {
            throw new WrongSettingException("Give either a flight and --to AIRPORT, or --bookings FILE.");
        }
        if (bookings == null) {
            answerOne();
            return;
        }
        try (Reader text = new InputStreamReader(SmallFiles.open("--bookings", bookings, conf), UTF_8)) {
            Bookings file = new Bookings(Quoting.printable(bookings), text);
            PublishedLookup source = lookup();
            RowPrinter out = new RowPrinter(format.style(), concat(file.columns(), ANSWER), console.out);
            file.answer(source, (cells, served) -> out.print(concat(cells, answer(served))));
            out.finish();
        }
    }

    private void answerOne() throws IOException {
        String number = FlightNumber.text(Values.parse("The flight", String.join(" ", flight), Airlines::require));
        PublishedLookup source = lookup();
        Airports airports = source.config.airports;
        String destination = AirportCode.text(airports.published(Values.parse("--to", to, Airports::requireCode)));
        String origin = from == null
                ? null
                : AirportCode.text(airports.published(Values.parse("--from", from, Airports::requireCode)));
        LocalDate day = on == null ? source.published.asOf : Values.parse("--on", on, Values::date);
        if (airports.find(AirportCode.parse(destination)) == null) {
            console.note(destination + " is not a known airport.");
        }
        Recommendation served = source.read()
                .recommend(Target.of(number, Objects.toString(origin, ""), destination, airports), day.toEpochDay());
        if (format.style() == RowPrinter.Style.JSON) {
            Json.print(
                    Json.object(
                            concat(
                                    Arrays.asList("flight_number", "origin", "destination", "date"),
                                    concat(ANSWER, Arrays.asList("note", "as_of"))),
                            concat(
                                    Arrays.asList(number, origin, destination, day.toString()),
                                    concat(
                                            answer(served),
                                            Arrays.asList(served.note, source.published.asOf.toString())))),
                    console.out);
        } else {
            console.out.println(number + (origin == null ? "" : " from " + origin) + " to " + destination + " on "
                    + day + ": " + served.minutes + " minutes after landing (" + Quoting.printable(served.provenance())
                    + ")");
        }
    }

    private static List<Object> answer(Recommendation served) {
        return Arrays.asList(served.minutes, served.source.toString(), served.measure);
    }

    private static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
