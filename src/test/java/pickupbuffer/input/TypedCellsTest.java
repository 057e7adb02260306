package pickupbuffer.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** Flight numbers and airports as people type them, in the orders and in bookings. */
class TypedCellsTest {
    private static final Airports AIRPORTS = Airports.bundled();

    @ParameterizedTest
    @CsvSource({
        "南航CZ3101,CZ3101",
        "CZ3101 T2,CZ3101",
        "ＣＺ３１０１（经停）,CZ3101",
        "Flight cz3101,CZ3101",
        "CZ3101/MU5102,",
        "EK 201 A380,",
        "+1 415 555 0100,",
        "6.00E+204,",
        "T2,"
    })
    void aFlightNumberIsFoundAmongWordsIfThereIsExactlyOne(String typed, String flight) {
        long found = FlightNumber.findIn(typed);

        assertThat(found == FlightNumber.NONE ? null : FlightNumber.text(found)).isEqualTo(flight);
    }

    @ParameterizedTest
    @CsvSource({
        "洛杉矶LAX,LAX", "LAX T2航站楼,LAX", "上海浦东PVG机场T2,PVG", "成田（NRT）,NRT", "인천 ICN,ICN", "ロサンゼルスLAX,LAX",
                "Los Angeles (LAX),LAX",
        "Rome [FCO] T3,FCO", "Los Angeles (KLAX),LAX", "San Francisco,", "JFK (LAX),", "Los Angeles (lax),",
                "Nowhere (QQQ),", "北京PEK上海SHA,"
    })
    void anAirportIsFoundByItsCodeAndNeverByItsName(String typed, String code) {
        assertThat(AIRPORTS.find(AIRPORTS.withoutWords(typed)).map(airport -> airport.code))
                .isEqualTo(Optional.ofNullable(code));
    }

    @Test
    void ordersAndBookingsAreReadAlikeAndDashesAreEmpty(@TempDir Path folder) {
        Product product = new Product(folder);
        String ride = ",南航CZ3101,JFK,Los Angeles (LAX),2024-03-20 12:00,2024-03-20 12:00,2024-03-20 12:40,";
        product.run(Samples.HEADER + "A" + ride + "--,—\n-----" + ride + ",\n", "--min-orders", 1, "--max-rejected", 50)
                .done();
        Path bookings = product.write("bookings.csv", "flight_number,origin,destination\nCZ3101 T2,--,洛杉矶LAX\n");

        assertThat(product.buffers()).containsExactly("CZ3101,JFK,LAX,12:00,OWN,40,2400,1,1,1,40,40,40");
        assertThat(product.read("lookup", "--bookings", bookings).done().out()).contains(",30,flight,");
    }

    @Test
    void codesThatWereGivenOutAgainMeanTodaysHolders() {
        assertThat(Airlines.requireText("FFT100")).isEqualTo("F9100");
        assertThat(AIRPORTS.find("JNH").map(airport -> airport.timeZone)).contains("Asia/Shanghai");
    }
}
