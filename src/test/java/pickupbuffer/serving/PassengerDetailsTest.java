package pickupbuffer.serving;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** A passenger's details that have slid into the wrong place reach no output and no message. */
class PassengerDetailsTest {
    private Product product;

    @BeforeEach
    void publish(@TempDir Path folder) {
        product = new Product(folder);
        product.run(Samples.WORKED, "--min-orders", 4).done();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"Zoltan Kovacs\": {\"flight_number\": \"AA1\"}, \"Ana Lima\": {\"flight_number\": \"AA1\"}}",
                "{\"Zoltan\": \"AA1\"}\n{\"Ana\": \"AA1\"}\n{\"Zoltan\": \"UA2\"}\n{\"Li\": \"UA2\"}",
                "{\"order_id\": 1, \"Zoltan\": \"AA1\"}\n{\"order_id\": 2, \"Ana\": \"AA1\"}"
            })
    void aJsonFileThatIsKeyedByNames(String lines) {
        Path orders = product.write("orders.jsonl", lines + "\n");

        Product.Result run = product.run(orders);
        Product.Result inspect = Product.command("inspect", "--orders", orders, "--as-of", Product.AS_OF);
        Product.Result status = product.read("status", "--json");

        run.refused(ExitStatus.UNUSABLE_INPUT, "no column named", "Xxxxxx");
        assertThat(status.out()).contains("no column named");
        assertThat(List.of(run, inspect, status).toString()).doesNotContain("Zoltan", "Ana");
    }

    @Test
    void aNameBesideABookingsCodes() {
        List<String> answers =
                answers("flight_number,origin,destination\nAA1 Zoltan Kovacs,Ana Lima (JFK),LAX 王伟\naa 1,jfk,LAX T4\n");

        assertThat(answers).hasSize(2);
        assertThat(answers.get(0)).startsWith("AA1,JFK,LAX,31,flight,");
        assertThat(answers.get(1)).startsWith("aa 1,jfk,LAX T4,31,flight,");
    }

    @Test
    void keysThatEveryLineHasAreStillNamed() {
        product.run(product.write("orders.jsonl", "{\"flt\": \"AA1\", \"apt\": \"LAX\"}\n".repeat(2)))
                .refused(ExitStatus.UNUSABLE_INPUT, "'flt', 'apt'");
    }

    @ParameterizedTest
    @CsvSource({
        "4155550123,    9999999999,    date",
        "2125550123,    9999999999,    date",
        "13812345678,   99999999999,   date",
        "8613812345678, 9999999999999, date",
        "1712555012,    2024-04-07,    ''"
    })
    void aPhoneNumberInABookingsDate(String phone, String shown, String unreadable) {
        List<String> answers = answers("booking_id,flight_number,destination,date\nB1,AA1,LAX," + phone + "\n");

        assertThat(answers)
                .singleElement()
                .asString()
                .startsWith("B1,AA1,LAX," + shown + ",31,flight,")
                .contains(",2024-04-01," + unreadable + ",");
    }

    @Test
    void aBookingsRowOfTheWrongWidthIsAnsweredAsUnreadable() {
        List<String> answers = answers("""
                booking_id,passenger,order_id,flight_number,destination
                B1,Ana Lima,O1,AA1,LAX
                B2,Kovacs,Zoltan,O2,AA1,LAX
                B3,Li Wei,O3,AA1
                B4,Li Wei,O4,AA1,LAX
                """);

        assertThat(answers).hasSize(4).noneMatch(answer -> answer.contains("Zoltan"));
        assertThat(answers.get(1)).startsWith("B2,Xxxxxx,").contains(",45,default,", ",flight_number,");
        assertThat(answers.get(2)).startsWith("B3,O3,AA1,,").contains(",destination,");
        assertThat(answers.get(3)).startsWith("B4,O4,AA1,LAX,31,flight,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoltan,50,", "AA1,Zoltan,", "AA1,50,Zoltan", "AA1,4155550123,"})
    void aBadCellOfTheOverrides(String line) {
        Path overrides = product.write("overrides.csv", "flight_number,minutes,last_day\n" + line + "\n");

        Product.Result lookup = product.read("lookup", "AA1", "--to", "LAX", "--overrides", overrides);

        lookup.refused(ExitStatus.UNUSABLE_INPUT, "line 2", "cannot be");
        assertThat(lookup.err()).doesNotContain("Zoltan", "4155550123");
    }

    private List<String> answers(String bookings) {
        return product.read("lookup", "--bookings", product.write("bookings.csv", bookings))
                .done()
                .out()
                .lines()
                .skip(1)
                .toList();
    }
}
