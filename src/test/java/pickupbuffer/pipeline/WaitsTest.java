package pickupbuffer.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDateTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.common.Lists;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class WaitsTest {
    private static final String HEADER =
            "flight_number,origin,destination,scheduled_landing,actual_landing,pickup_time,driver_arrived\n";

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @Test
    void aWeeksWaitIsItsGapsLessTheAirportsLoadingOverAllItsDrivers() {
        // The loading is 4 minutes over the window: 3 in one week and 5 in the other.
        String orders = gaps("LAX", "03-25", 10, 24)
                + gaps("LAX", "03-31", 30, 3)
                + gaps("LAX", "03-24", 30, 14)
                + gaps("LAX", "03-18", 30, 5)
                + gaps("SFO", "03-30", 60, 12);

        Product.Result run = product.run(HEADER + orders, "--reducers", 3);

        assertThat(run.json().get("waits"))
                .extracting(week -> String.join(
                        " ",
                        Lists.map(week.properties(), field -> field.getValue().asText())))
                .containsExactly(
                        "LAX 2024-03-25 40 5.0 0.75", "SFO 2024-03-25 60 12.0 0.0", "LAX 2024-03-18 60 5.0 0.5");
        assertThat(run.err().replaceAll("\\s+", " "))
                .contains(
                        "drivers waited 9.2 min (5.0 in the 4 weeks before); passengers were out first in 30% (50%).");
        assertThat(product.read("status", "--format", "prometheus").out())
                .contains("pickup_buffer_driver_wait_seconds 552", "pickup_buffer_passenger_first_ratio 0.3");
    }

    @Test
    void aWeekWithFewOrdersOrManyShortGapsHasNoRow() {
        String orders = gaps("LAX", "03-25", 29, 20)
                + gaps("SFO", "03-25", 39, 20)
                + gaps("SFO", "03-26", 10, 0)
                + gaps("SEA", "03-18", 40, 20)
                + gaps("SEA", "03-19", 10, 0);

        Product.Result run = product.run(HEADER + orders);

        assertThat(run.json().get("waits").findValuesAsText("destination")).containsExactly("SEA");
        assertThat(run.err()).contains("No airport has enough orders");
    }

    @Test
    void withNoArrivalsItIsSaidOnceAndIsNoWarning() {
        Product.Result run = product.run(Samples.WORKED, "--min-orders", 4);

        assertThat(run.err()).containsOnlyOnce("cannot be measured without driver_arrived");
        assertThat(run.json().get("warnings").toString()).doesNotContain("driver_arrived");
        assertThat(product.read("status", "--format", "prometheus").out()).doesNotContain("driver_wait_seconds ");
    }

    /** Orders that were picked up after 41 minutes, this long after their driver came. */
    private static String gaps(String airport, String day, int count, int gapMinutes) {
        LocalDateTime scheduled = LocalDateTime.parse("2024-" + day + "T14:00");
        LocalDateTime pickup = scheduled.plusMinutes(43);
        return ("AA1,JFK," + airport + "," + scheduled + "," + scheduled.plusMinutes(2) + "," + pickup + ","
                        + pickup.minusMinutes(gapMinutes) + "\n")
                .repeat(count);
    }
}
