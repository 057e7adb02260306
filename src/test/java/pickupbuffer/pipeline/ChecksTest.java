package pickupbuffer.pipeline;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class ChecksTest {
    private static final String GOOD =
            Samples.HEADER + Samples.orders("AA1,JFK,LAX", "2024-03-30T12:00", Samples.times(19, 30));
    private static final String BAD_ROW =
            Samples.orders("AA1,JFK,LAX", "2024-03-29T12:00", 30).replace("completed", "paid");

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @Test
    void oldDataIsRefusedEvenWithForce() {
        product.run(Samples.WORKED, "--as-of", "2024-06-01", "--force")
                .refused(ExitStatus.UNUSABLE_INPUT, "2024-05-01 to 2024-05-31", "covers 2024-01-15 to 2024-03-20");
        assertThat(product.output.resolve("buffers")).doesNotExist();
    }

    @Test
    void withNothingUsedTheAdviceFollowsTheCommonestOutcome() {
        product.run(GOOD, "--completed-status", "complted")
                .refused(ExitStatus.UNUSABLE_INPUT, "19 not_completed", "--completed-status");
        product.run(GOOD, "--where", "status=paid").refused(ExitStatus.UNUSABLE_INPUT, "19 excluded", "--where");
        product.run(GOOD, "--column", "flight_number=origin")
                .refused(ExitStatus.UNUSABLE_INPUT, "no flight number is 'XXX'");
    }

    @Test
    void ordersThatLackOnlyTheActualLandingAreJoinedAndAZoneMustHaveItsColumn() {
        Path flights = product.write("flights.csv", GOOD);
        String unlanded = GOOD.replace("actual_landing", "other");

        product.run(unlanded, "--flights", flights, "--time-zone", "actual_landing=UTC")
                .refused(ExitStatus.UNUSABLE_INPUT, "--flights-time-zone");
        assertThat(product.run(unlanded, "--flights", flights)
                        .json()
                        .at("/rows/used")
                        .asInt())
                .isEqualTo(19);
    }

    @Test
    void fivePercentMayBeRejectedAndNoMore() {
        String notCounted = Samples.orders("TBD,JFK,LAX", "2024-03-29T12:00", Samples.times(50, 30))
                + Samples.orders("AA1,JFK,LAX", "2020-03-29T12:00", Samples.times(50, 30));
        assertThat(product.run(GOOD + BAD_ROW).done().err()).contains("No flight has enough orders");

        Product.Result refused = product.run(GOOD + BAD_ROW + BAD_ROW + notCounted);
        refused.refused(ExitStatus.UNUSABLE_INPUT, "2 of 21 rows", "'paid'", "orders.csv", "--completed-status");
        assertThat(product.read(
                                "rejects",
                                "--run",
                                StringUtils.substringAfterLast(refused.err().trim(), " "))
                        .done()
                        .out())
                .contains("line 21", "line 22");
    }

    @Test
    void theFlightsTableIsCheckedLikeTheOrders() {
        Path flights = product.write(
                "flights.csv", "flt,origin,destination,scheduled_landing,actual_landing\nAA1,JFK,LAX,soon,\n");
        product.run(GOOD, "--flights", flights).refused(ExitStatus.UNUSABLE_INPUT, "--flights-column flight_number=");
        product.run(GOOD, "--flights", flights, "--flights-column", "flight_number=flt")
                .refused(ExitStatus.UNUSABLE_INPUT, "1 of 1 rows of the flights", "'soon'");
    }

    @Test
    void aDestinationOfOutliersSuggestsMixedZones() {
        String orders = GOOD + Samples.orders("UA2,JFK,SFO", "2024-03-30T12:00", Samples.times(99, 210));
        product.run(orders).done();
        String more = orders + Samples.orders("UA2,JFK,SFO", "2024-03-29T12:00", 30);
        product.run(more).refused(ExitStatus.UNUSABLE_INPUT, "SFO (median 210 min)", "time zones");
        product.run(more, "--force").done();
    }

    @Test
    void aSharpFallInCoverageIsHeldBack() {
        product.run(Samples.WORKED, "--as-of", "2024-03-31", "--min-orders", 1).done();
        product.run(GOOD, "--min-orders", 1).refused(ExitStatus.UNUSABLE_INPUT, "Only 1 flights", "3 on 2024-03-31");
        assertThat(product.buffers()).hasSize(3);
        assertThat(product.run(GOOD, "--min-orders", 1, "--force").json().get("forced"))
                .extracting(JsonNode::asText)
                .containsExactly("fewer_buffers");
        assertThat(product.buffers()).hasSize(1);
        assertThat(product.buffers("--as-of", "2024-03-31")).hasSize(3);
    }

    @Test
    void ordersThatMostlyLackALandingAreRefusedAndFewerAreWarnedOf() {
        IntFunction<String> lacking = count -> Samples.HEADER
                + Samples.orders("AA1,JFK,LAX", "2024-03-30T12:00", Samples.times(50, 30))
                + ("%d,UA2,JFK,SFO,2024-03-30 12:00,,2024-03-30 12:30,,\n".repeat(count))
                        .formatted(IntStream.range(0, count).boxed().toArray());

        product.run(lacking.apply(51)).refused(ExitStatus.UNUSABLE_INPUT, "51 of 101", "UA2 to SFO (51)", "--force");
        assertThat(warnings(product.run(lacking.apply(50)))).contains("50 of 100");
        assertThat(warnings(product.run(lacking.apply(5)))).doesNotContain("no landing");
    }

    @Test
    void timesThatPutFlightsAtNightAreRefusedUntilItIsForcedOnce() {
        product.run(flightsAt(19, "02:00", "")).done();
        product.run(flightsAt(20, "02:00", "")).refused(ExitStatus.UNUSABLE_INPUT, "20 of 20", "give --time-zone UTC");
        product.run(flightsAt(20, "02:00", ""), "--time-zone", "UTC").done();
        product.run(flightsAt(20, "10:00", "Z")).refused(ExitStatus.UNUSABLE_INPUT, "give --ignore-offsets");
        product.run(flightsAt(20, "02:00", "Z"), "--ignore-offsets")
                .refused(ExitStatus.UNUSABLE_INPUT, "leave out --ignore-offsets");

        assertThat(product.run(flightsAt(20, "02:00", ""), "--force").done().err())
                .containsPattern("Status +FORCED past night_landings");
        product.read("report", "--html", product.folder.resolve("page.html")).done();
        assertThat(product.folder.resolve("page.html")).content().contains("FORCED past night_landings");
        for (String later : List.of("2024-04-02", "2024-04-03")) {
            assertThat(warnings(product.run(flightsAt(20, "02:00", ""), "--as-of", later)))
                    .contains("01:00 to 04:59");
        }
    }

    @Test
    void slowDestinationsAreRefusedOnlyIfTheTimesAreOfDifferentKinds() {
        String slow = Samples.HEADER + Samples.orders("AA1,JFK,LAX", "2024-03-30T12:00", Samples.times(100, 90));
        String mixed = slow.replace(",completed", "-07:00,completed");
        product.run(slow).done();

        product.run(mixed)
                .refused(ExitStatus.UNUSABLE_INPUT, "LAX (median 90 min)", "clock readings at the airport", "instants");
        product.run(slow, "--flights", product.write("flights.csv", slow), "--column", "actual_landing=")
                .refused(ExitStatus.UNUSABLE_INPUT, "LAX", "flights table");
        product.run(mixed, "--force").done();
        product.run(mixed, "--as-of", "2024-04-02").done();
        product.run(mixed + mixed.replace("LAX", "SFO").replace("2024-03-30T12:00-", "S"), "--as-of", "2024-04-03")
                .refused(ExitStatus.UNUSABLE_INPUT, "SFO");
    }

    @Test
    void aDestinationThatShrinksOrShiftsOvernightIsRefusedUnlessItIsSmall() {
        BiFunction<Integer, Integer, String> lax =
                (count, minutes) -> Samples.observed("AA1,JFK,LAX", "2024-03-29T12:00", Samples.times(count, minutes));
        String small = Samples.observed("UA2,JFK,SFO", "2024-03-28T12:00", Samples.times(100, 30));
        product.run(Samples.HEADER + lax.apply(1900, 30) + small, "--as-of", "2024-03-31")
                .done();

        product.run(Samples.HEADER + lax.apply(949, 30) + small)
                .refused(ExitStatus.UNUSABLE_INPUT, "LAX has gone from 1,900 orders to 949");
        product.run(Samples.HEADER + lax.apply(1900, 46) + small)
                .refused(ExitStatus.UNUSABLE_INPUT, "LAX has gone from 30 to 46");
        Product.Result passed = product.run(Samples.HEADER + lax.apply(950, 45));
        assertThat(warnings(passed)).contains("SFO has gone from 100 orders to 0");
        assertThat(passed.err().replaceAll("\\s+", " "))
                .contains(
                        "1 served figure moved, most of all AA1 JFK-LAX, from 20 to 35",
                        "0 flights gained a buffer, and 1 lost theirs");
    }

    @Test
    void missingDaysAndALastWeekThatDiffersAreWarnedOf() {
        String orders = LocalDate.parse("2024-01-01")
                .datesUntil(LocalDate.parse(Product.AS_OF))
                .map(day -> Samples.observed(
                        "AA1,JFK,LAX",
                        day + "T12:00",
                        Samples.times(day.getDayOfYear() / 2 == 20 ? 1 : 20, day.getDayOfYear() > 84 ? 46 : 30)))
                .collect(joining());

        assertThat(warnings(product.run(Samples.HEADER + orders)))
                .contains("2024-02-09 to 2024-02-10.", "LAX (46 min, against 30)");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 30})
    void aFileThatIsCutMidLineIsRefused(int charactersCut) {
        String whole =
                GOOD + Samples.orders("AA1,JFK,LAX", "2024-03-29T12:00", 30).replace("\n", "2024-03-29 14:00");
        product.run(whole).done();

        product.run(whole.substring(0, whole.length() - charactersCut))
                .refused(ExitStatus.UNUSABLE_INPUT, "orders.csv is cut short");
    }

    @Test
    void theLineThatARefusalPrintsSettlesIt() {
        String lax = daily("AA1,JFK,LAX", 0, 91, 30);
        product.run(
                        Samples.HEADER + lax + daily("UA2,JFK,DEN", 0, 91, 30) + daily("UA3,ORD,DEN", 0, 91, 30),
                        "--as-of",
                        "2024-03-31")
                .done();

        product.run(Samples.HEADER + lax)
                .refused(ExitStatus.UNUSABLE_INPUT, "DEN has gone", "fewer than half", "DEN,,,,closed");
        assertThat(warnings(product.run(Samples.HEADER + lax, ignoring("DEN,,,,closed"))))
                .isEqualTo("[]");
    }

    @Test
    void aTerminalMoveTakesOneLine() {
        String orders = Samples.HEADER + daily("AA1,JFK,LAX", 0, 84, 30) + daily("AA1,JFK,LAX", 84, 91, 55);

        assertThat(warnings(product.run(orders))).contains("LAX,,,2024-03-24,changed");
        JsonNode settled =
                product.run(orders, ignoring("LAX,,,2024-03-24,changed")).json();
        assertThat(settled.get("warnings")).isEmpty();
        assertThat(settled.at("/rows/excluded").asInt()).isEqualTo(84 * 20);
        assertThat(product.buffers()).singleElement().asString().contains("OWN,55,");
    }

    @Test
    void aSilentAirportAndAnEmptyDayAreNamedUntilALineCoversThem() {
        String orders = Samples.HEADER
                + daily("AA1,JFK,LAX", 0, 49, 30)
                + daily("AA1,JFK,LAX", 50, 91, 30)
                + daily("UA2,JFK,DEN", 0, 49, 30)
                + daily("UA2,JFK,DEN", 50, 84, 30);

        assertThat(product.run(orders).json().get("findings").findValuesAsText("check"))
                .containsExactly("empty_days", "silent_airports");
        assertThat(warnings(product.run(orders, ignoring(",AA1,2024-02-19,2024-02-19,", "DEN,UA2,2024-03-25,,"))))
                .contains(",,2024-02-19,2024-02-19,empty", "DEN (0 in the last 7 days, against 140)");
        assertThat(warnings(product.run(orders, ignoring(",,19.02.2024,19.02.2024,", "KDEN,,2024-03-25,NA,"))))
                .isEqualTo("[]");
    }

    @Test
    void aStaleFlightsTableIsNamedAndNotTheOrders() {
        Path flights = product.write("flights.csv", Samples.HEADER + daily("AA1,JFK,LAX", 0, 83, 30));
        JsonNode summary = product.run(
                        Samples.HEADER + daily("AA1,JFK,LAX", 0, 91, 30),
                        "--flights",
                        flights,
                        "--column",
                        "actual_landing=",
                        "--flights-where",
                        "status!=diverted")
                .json();

        assertThat(summary.get("findings").findValuesAsText("check")).containsExactly("stale_flights");
        assertThat(summary.get("warnings").toString()).contains("the flights table is up to date");
    }

    @Test
    void changesCountServedFiguresAndNameTheSettings() {
        product.run(Samples.WORKED, "--min-orders", 4, "--as-of", "2024-03-31").done();
        JsonNode changes = product.run(Samples.WORKED, "--min-orders", 4, "--use", "p80")
                .json()
                .get("changes");

        assertThat(changes.get("moved").asInt()).isEqualTo(3);
        assertThat(changes.get("settings")).extracting(JsonNode::asText).containsExactly("--use from 'mean' to 'p80'");
        assertThat(warnings(product.run(Samples.WORKED, "--as-of", "2024-03-30")))
                .contains("not the latest", "2024-04-01");
    }

    @Test
    void aDateAfterTomorrowIsRefused() {
        product.setTime("2024-03-31T00:00:00Z");
        product.run(GOOD, "--as-of", "2024-04-01").done();
        product.run(GOOD, "--as-of", "2024-04-02").refused(ExitStatus.WRONG_SETTING, "--as-of is after tomorrow");
    }

    /** Twenty orders on each of these days, counted from 1 January. */
    private static String daily(String flight, int from, int to, int minutes) {
        return IntStream.range(from, to)
                .mapToObj(day -> Samples.observed(
                        flight, LocalDate.of(2024, 1, 1).plusDays(day) + "T12:00", Samples.times(20, minutes)))
                .collect(joining());
    }

    private List<Object> ignoring(String... lines) {
        return List.of(
                "--ignore-days",
                product.write(
                        "ignore.csv", "airport,flight_number,first_day,last_day,note\n" + String.join("\n", lines)));
    }

    private static String flightsAt(int count, String clock, String offset) {
        return Samples.HEADER
                + IntStream.rangeClosed(1, count)
                        .mapToObj(flight -> Samples.orders("AA" + flight + ",JFK,LAX", "2024-03-30T" + clock, 30)
                                .replaceAll("(T\\d\\d:\\d\\d),", "$1" + offset + ","))
                        .collect(joining());
    }

    private static String warnings(Product.Result run) {
        return run.json().get("warnings").toString();
    }
}
