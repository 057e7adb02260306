package pickupbuffer.analysis.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class FlightListTest {
    @Test
    void ofEquallyBusyFlightsThoseThatAreListedFirstHaveTheCharts(@TempDir Path folder) throws IOException {
        List<String> numbers = Stream.of("AA", "BA", "DL", "LH", "QF", "UA")
                .flatMap(airline -> IntStream.range(1, 8400).mapToObj(number -> airline + number))
                .sorted()
                .toList();
        String orders = numbers.stream()
                .map(number ->
                        number + "," + number + ",JFK,LAX,2024-03-20 12:00,2024-03-20 12:01,2024-03-20 12:40,,\n")
                .collect(joining());
        Product product = new Product(folder);
        product.run(Samples.HEADER + orders, "--min-orders", 1, "--force").done();
        Path page = folder.resolve("report.html");

        product.read("report", "--html", page).done();

        List<String> withoutChart = Files.readAllLines(page).stream()
                .filter(line -> line.contains(" JFK-LAX\",") && line.endsWith(",null]"))
                .map(line -> line.substring("[\"".length(), line.indexOf(' ')))
                .sorted()
                .toList();
        assertThat(withoutChart).isNotEmpty().isEqualTo(numbers.subList(FlightList.MAX_CHARTS, numbers.size()));
    }
}
