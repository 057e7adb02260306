package pickupbuffer.it;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import pickupbuffer.it.harness.Project;

/**
 * Simulated orders with drivers' arrivals at LAX, two parties and a quiet airport, and bookings that meet each rule.
 */
final class DriverOrders {
    static final String OVERRIDES = """
            airport,international,minutes,first_day
            LAX,true,71,2024-04-05
            LAX,,72,2024-04-10
            ,true,73,2024-04-08
            """;

    static final String BOOKINGS = """
            AA1,,LAX,
            AA9,,LAX,
            ZZ1,BOS,LAX,
            ZZ1,SEA,BUR,
            BA5,,LAX,
            BA5,,LAX,2024-04-05
            AA1,,LAX,2024-04-09
            ZZ1,,LAX,2024-04-09
            BA5,,LAX,2024-04-10
            AA1,,LAX,2024-04-10
            ZZ1,CDG,BUR,2024-04-08
            ZZ1,CDG,QQQ,2024-04-08
            """;

    /** Where each booking's figure comes from. */
    static final List<String> SOURCES = List.of(
            "flight",
            "route",
            "airport",
            "airport",
            "flight",
            "override",
            "flight",
            "airport",
            "override",
            "override",
            "override",
            "default");

    private final Random random = new Random(27);
    private final List<String> lines = new ArrayList<>(
            List.of("flight_number,origin,destination,scheduled_landing,actual_landing,pickup_time,driver_arrived"));

    private DriverOrders() {}

    static Path write() throws IOException {
        DriverOrders orders = new DriverOrders();
        for (LocalDate day : LocalDate.of(2024, 1, 1)
                .datesUntil(LocalDate.parse(Orders.AS_OF))
                .toList()) {
            orders.add("AA1,JFK,LAX", day.atTime(9, 0), 5, 30);
            orders.add("BA5,LHR,LAX", day.atTime(15, 0), 1, 55);
            orders.add("WN3,LAS,BUR", day.atTime(11, 0), day.getDayOfYear() % 7 == 0 ? 1 : 0, 12);
        }
        orders.add("AA9,JFK,LAX", LocalDateTime.of(2024, 3, 5, 20, 0), 30, 75);
        orders.add("B67,BOS,LAX", LocalDateTime.of(2024, 3, 6, 20, 0), 30, 75);
        return Files.write(Project.newFolder("orders").resolve("orders.csv"), orders.lines);
    }

    private void add(String flight, LocalDateTime scheduled, int count, int readyMinutes) {
        LocalDateTime landed = scheduled.plusMinutes(1 + random.nextInt(30));
        for (int order = 0; order < count; order++) {
            long ready = Math.round(readyMinutes * 60 * Math.exp(0.3 * random.nextGaussian()));
            long driver = Math.round(readyMinutes * 60 * 0.8) + random.nextInt(300);
            long pickup = Math.max(ready, driver) + 120 + random.nextInt(240);
            lines.add(flight + "," + scheduled + "," + landed + "," + landed.plusSeconds(pickup) + ","
                    + landed.plusSeconds(driver));
        }
    }
}
