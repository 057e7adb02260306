package pickupbuffer.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;

/** A refusal points to the real cause, and {@code inspect} gets a new user started. */
class RefusalAdviceTest {
    private static final String TIMES = "2024-03-20 12:00,2024-03-20 12:01,2024-03-20 12:42";
    private static final String NEEDED =
            "flight_number,origin,destination,scheduled_landing,actual_landing,pickup_time";

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @Test
    void aHeaderInAnotherEncodingPointsToEncoding() {
        String text = "航班号,出发机场,到达机场,计划到达,实际到达,上车时间\n" + ("AA1,JFK,LAX," + TIMES + "\n").repeat(50);

        Product.Result result = product.run(product.write("orders.csv", text.getBytes(Charset.forName("GBK"))));

        result.refused(ExitStatus.UNUSABLE_INPUT, "--encoding");
        assertThat(result.err()).doesNotContain("--column", "\uFFFD");
    }

    @Test
    void ridesToTheAirportPointToWhereAndAWrongZoneDoesNot() {
        String pickups = ("AA1,JFK,LAX," + TIMES + ",pickup\n").repeat(45);
        String early = ("AA1,JFK,LAX," + TIMES.replace("12:42", "06:42") + ",dropoff\n").repeat(100);

        Product.Result mixed = product.run(NEEDED + ",service\n" + pickups + early);
        Product.Result shifted = product.run(NEEDED + ",service\n" + early);
        Product.Result oneAirportShifted = product.run(NEEDED + ",service\n" + pickups + early.replace("LAX", "SFO"));

        mixed.refused(ExitStatus.UNUSABLE_INPUT, "--where", "not read: 'service'");
        assertThat(mixed.err()).doesNotContain("--time-zone", "--force");
        shifted.refused(ExitStatus.UNUSABLE_INPUT, "--time-zone");
        oneAirportShifted.refused(ExitStatus.UNUSABLE_INPUT, "--time-zone", "--force");
    }

    @Test
    void anAirportsNameAsksForACode() {
        Product.Result result = product.run(NEEDED + "\nAA1,JFK,San Francisco," + TIMES + "\n");

        result.refused(ExitStatus.UNUSABLE_INPUT, "IATA or ICAO codes");
        assertThat(result.err()).doesNotContain("--airports");
    }

    @Test
    void aFlightsTablesStatusIsWarnedOfUntilAConditionReadsIt() {
        Path flights = product.write(
                "flights.csv",
                "flight_number,origin,destination,scheduled_landing,actual_landing,flight_status\nAA1,JFK,LAX"
                        + ",2024-03-20 12:00,2024-03-20 12:01,landed\n");
        String orders = "flight_number,destination,pickup_time\nAA1,LAX,2024-03-20 12:42\n";

        assertThat(product.run(orders, "--flights", flights).done().out())
                .contains("unread_flight_status", "--flights-where");
        assertThat(product.run(orders, "--flights", flights, "--flights-where", "flight_status=landed")
                        .done()
                        .out())
                .doesNotContain("unread_flight_status");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "booking_ref,flight_no,dep_airport,arr_airport,sched_arrival,actual_arrival,board_time"
                        + ",driver_arrived_at,state,booked_pickup_time",
                "Id,FlightNumberIata,FromAirport,ToAirport,STA,ATA,PickedUpAt,DriverOnSite,RideStatus,CustomerId",
                "订单号,航班号,出发机场,到达机场,计划到达,实际到达,上车时间,司机到达,状态,乘客"
            })
    void inspectSuggestsSettingsThatARunAcceptsButARunNeverGuesses(String header) {
        Path orders = product.write("orders.csv", header + "\nB1,AA1,JFK,LAX," + TIMES + ",2024-03-20 12:20,done,x\n");

        Product.Result inspected = Product.command("inspect", "--orders", orders);

        inspected.refused(ExitStatus.UNUSABLE_INPUT, "has no column named");
        product.run(orders).refused(ExitStatus.UNUSABLE_INPUT, "has no column named");
        String[] names = header.split(",");
        assertThat(inspected.out())
                .contains("# A guess.", "order_id=" + names[0], "driver_arrived=" + names[7], "status=" + names[8]);
        product.run(orders, "--min-orders", 1, "--config", product.write("start.properties", inspected.out()))
                .done();
        assertThat(product.buffers()).containsExactly("AA1,JFK,LAX,12:00,OWN,41,2460,1,1,1,41,41,41");
    }

    @Test
    void inspectOffersAFlightsTableForOrdersWithNoLandings() {
        Path orders = product.write("orders.csv", "flight_no,arr_airport,pickup_time\nAA1,LAX,2024-03-20 12:42\n");

        assertThat(Product.command("inspect", "--orders", orders).out()).contains("\n#flights = flights.csv\n");
    }

    @Test
    void inspectCountsWhatEachConditionLeavesOutAndWarnsOfNoneAndAll() {
        String row = "AA1,JFK,LAX," + TIMES + ",";
        Path orders = product.write(
                "orders.csv", NEEDED + ",service,mode,city\n" + (row + "in,a,LA\n").repeat(3) + row + "out,b,LA\n");

        String printed = Product.command(
                        "inspect", "--orders", orders, "--where=service=in", "--where=mode!=own", "--where=city=NY")
                .done()
                .out();

        assertThat(printed)
                .contains("'service' leaves out 1, 'mode' leaves out 0, 'city' leaves out 4")
                .contains("--where on 'mode' leaves out no row", "--where on 'city' leaves out every row")
                .doesNotContain("--where on 'service'");
    }

    @Test
    void inspectShowsAStatusThatManyRowsShareAndMasksARareOne() {
        String row = "AA1,JFK,LAX," + TIMES + ",";
        Path orders = product.write(
                "orders.csv",
                NEEDED + ",status\n" + (row + "TRANSFER_DONE\n").repeat(20) + row + "Ann Lee\n" + row + "done\n");

        assertThat(Product.command("inspect", "--orders", orders).done().out())
                .contains("'TRANSFER_DONE' 20")
                .doesNotContain("Ann");
    }
}
