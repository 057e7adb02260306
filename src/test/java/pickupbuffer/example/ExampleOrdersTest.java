package pickupbuffer.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ExampleOrdersTest {
    @Test
    void theBundledOrdersAreWhatTheSimulationWrites() throws IOException {
        assertThat(ExampleOrders.unzip("example/orders.csv.gz")).isEqualTo(ExampleOrders.simulate());
    }
}
