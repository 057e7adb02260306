package pickupbuffer.serving;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.testing.Product;

/** A simulated company replaces its fixed offsets with the product's defaults, and learns again every two weeks. */
class SeasonTest {
    private static final LocalDate CHANGE = LocalDate.parse("2024-04-01");
    private static final int ROUNDS = 9;
    private static final int DAYS_PER_ROUND = 14;

    /** The waits under one way of choosing minutes. */
    private static final class MeanWaits {
        final DoubleSummaryStatistics passengers = new DoubleSummaryStatistics();
        final DoubleSummaryStatistics drivers = new DoubleSummaryStatistics();

        void add(Season.Ride ride, int told) {
            passengers.accept(ride.passengerWait(told));
            drivers.accept(ride.driverWait(told));
        }

        @Override
        public String toString() {
            return "passengers %.1f, drivers %.1f".formatted(passengers.getAverage(), drivers.getAverage());
        }
    }

    private final Season season = new Season(27);
    private final StringBuilder orders = new StringBuilder(Season.HEADER);

    @Test
    void passengersAndDriversBothWaitLessThanWithFixedOffsets(@TempDir Path folder) {
        Product product = new Product(folder);
        rides(CHANGE.minusMonths(3), CHANGE).forEach(ride -> orders.append(ride.order(fixedOffset(ride))));
        MeanWaits fixed = new MeanWaits();
        MeanWaits ours = new MeanWaits();
        MeanWaits trueMeans = new MeanWaits();

        for (int round = 0; round < ROUNDS; round++) {
            LocalDate asOf = CHANGE.plusDays((long) round * DAYS_PER_ROUND);
            product.run(orders.toString(), "--as-of", asOf).done();
            Map<Season.Service, Integer> served = lookUp(product);
            for (Season.Ride ride : rides(asOf, asOf.plusDays(DAYS_PER_ROUND))) {
                orders.append(ride.order(served.get(ride.service())));
                fixed.add(ride, fixedOffset(ride));
                ours.add(ride, served.get(ride.service()));
                trueMeans.add(ride, (int) Math.round(ride.service().readyMinutes()));
            }
        }

        // The README and docs/analysis.md give these figures.
        System.out.printf(
                "%d orders. Fixed: %s. Ours: %s. True means: %s.%n", ours.drivers.getCount(), fixed, ours, trueMeans);
        assertThat(ours.passengers.getAverage()).isLessThan(fixed.passengers.getAverage());
        assertThat(ours.drivers.getAverage()).isLessThan(fixed.drivers.getAverage());
    }

    private static int fixedOffset(Season.Ride ride) {
        return ride.service().international() ? 60 : 35;
    }

    private List<Season.Ride> rides(LocalDate from, LocalDate until) {
        return from.datesUntil(until).flatMap(day -> season.rides(day).stream()).toList();
    }

    private Map<Season.Service, Integer> lookUp(Product product) {
        String bookings =
                season.services.stream().map(service -> service.name() + "\n").collect(joining());
        Path file = product.write("bookings.csv", "flight_number,origin,destination\n" + bookings);
        JsonNode answers = product.read("lookup", "--bookings", file, "--json").json();
        return IntStream.range(0, answers.size())
                .boxed()
                .collect(toMap(
                        season.services::get,
                        index -> answers.get(index).get("recommended_minutes").asInt()));
    }
}
