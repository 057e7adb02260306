package pickupbuffer.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.testing.Product;

/** Testing a cell for {@code --where} must not change it for the rules, nor the other way round. */
class ConditionsChangeNothingTest {
    /** The ways in which exports spell each column's values. */
    private static final Map<String, List<String>> SPELLINGS = new TreeMap<>(Map.of(
            "flight_number", List.of("AA1", "aa 01", "UA2"),
            "origin", List.of("JFK", "KJFK"),
            "destination", List.of("LAX", "klax"),
            "scheduled_landing", List.of("2024-03-20 12:00:00", "1710961200", "1710961200.0", "1.7109612E9"),
            "actual_landing", List.of("2024-03-20T12:10:00-07:00", "1710961800.0", "1710961800000"),
            "pickup_time", List.of("2024-03-20T19:40:00Z", "1710964200.0", "1.7109648E9", "0000-00-00 00:00:00"),
            "status", List.of("completed", "Completed", "cancelled"),
            "is_test", List.of("0", "0.0", "false"),
            "deleted", List.of("0", "0000-00-00 00:00:00", "1/1/1900"),
            "change_type", List.of("2", "4.0", "u")));

    private Product product;
    private Path orders;

    @BeforeEach
    void writeOrders(@TempDir Path folder) {
        product = new Product(folder);
        Random random = new Random(29);
        StringBuilder text = new StringBuilder("order_id," + String.join(",", SPELLINGS.keySet()) + "\n");
        for (int id = 1; id <= 200; id++) {
            text.append(id).append(random.nextBoolean() ? ".0" : "");
            SPELLINGS.values().forEach(all -> text.append(',').append(all.get(random.nextInt(all.size()))));
            text.append('\n');
        }
        orders = product.write("orders.csv", text.toString());
    }

    @Test
    void aConditionThatEveryRowMeetsChangesNoResult() {
        List<Object> expected = result();
        List<String> conditions = new ArrayList<>(List.of("order_id!=", "is_test!=", "actual_landing!="));
        SPELLINGS.forEach((column, all) -> {
            conditions.add(column + "=" + String.join(",", all));
            conditions.add(column + "!=another");
        });

        for (String condition : conditions) {
            assertThat(result("--where", condition)).as(condition).isEqualTo(expected);
        }
    }

    @Test
    void aTimeThatStandsForEmptyMatchesAnEmptyValue() throws IOException {
        long withoutPickup = Files.readAllLines(orders).stream()
                .filter(line -> line.matches(".*JFK,0000-00-00.*"))
                .count();

        assertThat(rows("--where", "pickup_time!=").get("excluded").asLong())
                .isPositive()
                .isEqualTo(withoutPickup);
        assertThat(rows("--where", "deleted=0,").get("excluded").asLong()).isZero();
    }

    private JsonNode rows(Object... options) {
        return product.run(orders, "--min-orders", 1, "--force", options).json().get("rows");
    }

    private List<Object> result(Object... options) {
        JsonNode rows = rows(options);
        assertThat(rows.get("used").asInt()).isGreaterThan(50);
        return List.of(rows, product.buffers());
    }
}
