package pickupbuffer.serving;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.StreamSupport;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class LookupTest {
    private static Product product;

    @BeforeAll
    static void publish(@TempDir Path folder) {
        product = new Product(folder);
        String plain = Samples.orders("AA1,JFK,LAX", "2024-03-20T08:00", 20, 30, 43)
                + Samples.orders("AA2,JFK,LAX", "2024-03-20T14:00", 90, 200, 200)
                + Samples.orders("AA3,JFK,LAX", "2024-03-20T20:00", 17)
                + Samples.orders("AA4,BOS,LAX", "2024-03-20T20:00", 10)
                + Samples.orders("BA5,LHR,LAX", "2024-03-20T20:00", 70)
                + Samples.orders("AF6,CDG,LAX", "2024-03-20T20:00", 80, 90)
                + Samples.orders("AA7,JFK,SEA", "2024-03-20T20:00", 170, 200, 200);
        // Five drivers wait, until 32 minutes on average. The last order's arrival cannot be read.
        String withDrivers = Samples.orders("UA8,JFK,SFO", "2024-03-20T10:00", 30, 31, 32, 33, 35)
                        .replace("\n", ",2024-03-20T10:05\n")
                + Samples.orders("UA8,JFK,SFO", "2024-03-22T10:00", 79).replace("\n", ",soon\n");
        product.run(
                        Samples.HEADER.replace("\n", ",driver_arrived\n") + plain.replace("\n", ",\n") + withDrivers,
                        "--min-orders",
                        3,
                        "--lead",
                        0,
                        "--ready-tolerance",
                        5)
                .done();
    }

    @Test
    void everyFlightGetsTheFirstFigureThatExists() {
        assertThat(served())
                .containsExactly(
                        "AA1 31 flight",
                        "AA2 40 route",
                        "AA3 40 route",
                        "AA4 35 airport",
                        "AA7 48 network",
                        "AF6 80 airport",
                        "BA5 80 airport",
                        "UA8 32 flight");
    }

    @Test
    void theFiguresOfRoutesAndAirportsCanBeListedAndRedone() {
        assertThat(product.read("export", "--fallbacks").done().out())
                .contains("ROUTE,JFK,LAX,false,40,2400,7,5,", "AIRPORT,,LAX,true,80,4800,3,3,")
                .doesNotContain("SEA");
        assertThat(product.read("explain", "AA4").done().out().replaceAll("\\s+", " "))
                .contains("arrivals at LAX", "(3 x 12600 + 2 x 0 + 1 x 0) / (3 x 6 + 2 x 0 + 1 x 0)");
    }

    @Test
    void aPercentileOrTheFiguresOfPickupsCanBeServedInSteps() {
        assertThat(served("--use", "p80", "--step", 5, "--default-minutes", 31))
                .contains("AA1 45 flight", "AA7 80 network", "UA8 35 flight");
        assertThat(served("--no-ready")).contains("UA8 40 flight");
    }

    @Test
    void theMostSpecificOverrideInForceWins() {
        Path overrides = overrides(",KLAX,50,,\naa 01,,60,2024-04-01,\nAA2,,61,2024-03-31,\nZZ9,,1,,\n");
        assertThat(served("--overrides", overrides)).contains("AA1 60 override", "AA2 50 override", "AA7 48 network");
        assertThat(product.read("export", "--complete", "--overrides", overrides)
                        .err())
                .contains("Line 5 of the overrides matches no flight");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "AA2,,soon,,|minutes cannot be 'soon'",
                ",QQQ,5,,|no such airport",
                ",,5,,|neither",
                "AA2,,5,1/4/2024,|YYYY-MM-DD",
                "AA2,,181,,|--max-minutes",
                "AA1,,5,,|line 2 is for the same",
                "AA2,,5,,a,b|more cells"
            })
    void aBadOverrideIsNamedWithItsLine(String line, String cause) {
        product.read("export", "--complete", "--overrides", overrides("AA1,,60,,\n" + line))
                .refused(ExitStatus.UNUSABLE_INPUT, "overrides.csv, line 3", cause);
    }

    @Test
    void aMisspelledColumnOrAnIdleOptionIsRefused() {
        product.read(
                        "export",
                        "--complete",
                        "--overrides",
                        product.write("typo.csv", "airport,minutes,lastdya\nLAX,50,2024-05-01\n"))
                .refused(ExitStatus.UNUSABLE_INPUT, "'lastdya'");
        product.read("export", "--step", 5).refused(ExitStatus.WRONG_SETTING, "--complete");
    }

    @Test
    void aNoteStaysTextInASpreadsheetAndInThePage() throws IOException {
        String note = "=1+1;@A1 </script><img src=x>";
        Path overrides = overrides("AA1,,60,,\"" + note + "\"\n");
        Path page = product.folder.resolve("new/report.html");
        product.read("report", "--html", page, "--overrides", overrides).done();

        assertThat(product.read("export", "--complete", "--overrides", overrides)
                        .out())
                .contains(",'=1+1;'@A1 </script>");
        assertThat(page).content().doesNotContain("<img");
        String lines = StringUtils.substringBetween(Files.readString(page), "type=\"application/jsonl\">", "</script>");
        List<JsonNode> data = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(lines)
                .readAll();
        assertThat(data.get(0).get("overrides").get(0).get("text").asText()).contains(note);
        assertThat(data.subList(1, data.size()))
                .anyMatch(flight -> flight.toString().contains(note));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "aa-01 --to KLAX|31 flight",
                "AA1 --to LAX --from BOS|35 airport",
                "ZZ1 --to LAX --from JFK|40 route",
                "ZZ1 --to LAX --from NRT|80 airport",
                "ZZ1 --to LAX|50 airport",
                "ZZ1 --to SFO --from NRT|80 network",
                "ZZ1 --to DEN|54 network",
                "ZZ1 --to QQQ --from JFK|45 default",
                "AA1 --to LAX --from NYC|31 flight",
                "ZZ1 --to LAX --from NYC|50 airport",
                "ZZ1 --to LAX --from YVR|35 airport",
                "ZZ1 --to YVR --from LAX|80 network",
                "AA1 --to LAX --lead 10 --step 5|25 flight",
                "AA1 --to LAX --lead 40|0 flight",
                "UA8 --to SFO --lead 10|32 flight",
                "AA1 --to LAX --use p1|20 flight",
                "AA1 --to LAX --use p99 --step 5|45 flight"
            })
    void anyBookingHasAnAnswer(String booking, String answer) {
        JsonNode served = product.read("lookup", booking.split(" "), "--json").json();

        assertThat(served.get("recommended_minutes") + " "
                        + served.get("source").asText())
                .isEqualTo(answer);
    }

    @Test
    void aRunsOwnChoicesArePublishedAndEachBookingsDateDecidesItsOverrides(@TempDir Path folder) throws IOException {
        Product own = new Product(folder);
        Path overrides = own.write("overrides.csv", """
flight_number,airport,minutes,first_day,last_day
BA7,,61,2024-04-05,2024-04-06
,LAX,71,2024-04-06,2024-04-07
ZZ9,,81,,
ZZ9,,1,,2024-03-01
,DEN,91,2024-04-02,
""");
        own.run(
                        Samples.WORKED,
                        "--min-orders",
                        4,
                        "--use",
                        "p25",
                        "--step",
                        4,
                        "--lead",
                        0,
                        "--overrides",
                        overrides,
                        "--aliases",
                        own.write("aliases.csv", "sold,operating\nBA7,AA1\n"))
                .done();
        Files.delete(overrides);
        Path bookings = own.write("bookings.csv", """
Name;Booking ID;Flight Number;Destination;Date
Zoltan;1;AA1;LAX;
Zoltan;2;baw 07;LAX T4;2024-04-05 23:30-07:00
Zoltan;3;AA1;LAX;06.04.2024
Zoltan;4;AA1;LAX;2024-04-07
Zoltan;5;BA7;LAX;4/18/2024
Zoltan;6;ZZ9;DEN;2024-04-09
Zoltan;7;Zoltan;DEN;2024-04-09
Zoltan;8;ZZ1;DEN;NA
""");

        String answers = own.read("lookup", "--bookings", bookings).done().out();

        assertThat(answers.lines())
                .containsExactly(
                        "booking_id,flight_number,destination,date,recommended_minutes,source,measure,"
                                + "figure_minutes,lead_minutes,as_of,unreadable,samples",
                        "1,AA1,LAX,,32,flight,p25_minutes,30,0,2024-04-01,,4",
                        "2,baw 07,LAX T4,2024-04-05 23:30-07:00,64,override,,,,2024-04-01,,",
                        "3,AA1,LAX,06.04.2024,64,override,,,,2024-04-01,,",
                        "4,AA1,LAX,2024-04-07,72,override,,,,2024-04-01,,",
                        "5,BA7,LAX,4/18/2024,32,flight,p25_minutes,30,0,2024-04-01,,4",
                        "6,ZZ9,DEN,2024-04-09,84,override,,,,2024-04-01,,",
                        "7,Xxxxxx,DEN,2024-04-09,92,override,,,,2024-04-01,flight_number,",
                        "8,ZZ1,DEN,NA,28,network,p25_minutes,25,0,2024-04-01,,7");
        assertThat(own.read("lookup", "--bookings", bookings, "--default-minutes", 46)
                        .done()
                        .out())
                .as("made again from the totals")
                .isEqualTo(answers);
        assertThat(own.read("export", "--serving").done().out())
                .contains("4,BA7,,,,false,2024-04-05,2024-04-06,64,override,,", "9,BA7,JFK,LAX,,true,,,32,flight");
        assertThat(own.read("export", "--complete").done().out()).contains(",32,flight,p25_minutes");
        assertThat(own.read("explain", "AA1").done().out()).contains("be there 32 minutes", "use=p25");

        own.read("lookup", "AA1").refused(ExitStatus.WRONG_SETTING, "--to");
    }

    @Test
    void theWholeFileDecidesTheOrderOfDayAndMonth() {
        Path overrides = product.write("may.csv", "flight,minutes,first_day\nAA1,64,2024-05-01\n");
        UnaryOperator<String> answers = more -> product.read(
                        "lookup",
                        "--overrides",
                        overrides,
                        "--bookings",
                        product.write("vague.csv", "flight,destination,date\nAA1,LAX,4/5/2024\n" + more))
                .done()
                .out();

        assertThat(answers.apply("")).contains(",31,flight,").endsWith(",date,3\n");
        assertThat(answers.apply("AA1,LAX,30/4/2024\n")).contains("4/5/2024,64,override");
        assertThat(answers.apply("AA1,LAX,4/30/2024\n")).contains("4/5/2024,31,flight");
    }

    @Test
    void anAnswerShowsTheFigureAndTheLead(@TempDir Path folder) {
        Product own = new Product(folder);
        own.run(Samples.WORKED, "--min-orders", 4).done();

        assertThat(own.read("lookup", "AA1", "--to", "LAX").done().out())
                .contains("be there 31 minutes after landing: the flight's buffer is 41, less a lead of 10");
        assertThat(own.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
    }

    @Test
    void theServingTableGrowsWithFlightsPlusLines() {
        String lines = LocalDate.parse(Product.AS_OF)
                .datesUntil(LocalDate.parse("2026-04-01"))
                .map(day -> "LAX,50," + day + "," + day + ",ask Bo\n")
                .collect(joining());
        Path overrides = product.write("daily.csv", "airport,minutes,first_day,last_day,Remarks\n" + lines);

        assertThat(product.read("export", "--serving", "--overrides", overrides)
                        .done()
                        .out()
                        .lines())
                .hasSize(730
                        + (int) product.read("export", "--serving")
                                .done()
                                .out()
                                .lines()
                                .count());
    }

    @Test
    void routesAndAirportsTakeTheLookupsOptionsToo() {
        assertThat(product.read("export", "--fallbacks", "--complete", "--step", 25)
                        .done()
                        .out())
                .containsPattern("ROUTE,JFK,LAX,.*,50,route,")
                .containsPattern("AIRPORT,,LAX,true,.*,100,airport,");
    }

    private static Path overrides(String lines) {
        return product.write("overrides.csv", "flight_number,airport,minutes,last_day,note\n" + lines);
    }

    private static List<String> served(Object... options) {
        return StreamSupport.stream(
                        product.read("export", "--complete", "--json", options)
                                .json()
                                .spliterator(),
                        false)
                .map(row -> row.get("flight_number").asText() + " " + row.get("recommended_minutes") + " "
                        + row.get("source").asText())
                .toList();
    }
}
