package pickupbuffer.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPInputStream;

/**
 * Simulates the bundled example's orders on its real flights. Run it to write them again, as CSV on standard output.
 */
public final class ExampleOrders {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss");
    private static final Map<String, Integer> USUAL_MINUTES =
            Map.of("SFO", 36, "SEA", 31, "MIA", 44, "SJU", 39, "PHX", 26, "DEN", 34);
    /** Drivers there record their arrival, and aim to have loaded this many minutes after landing. */
    private static final Map<String, Integer> DRIVERS_AIM_FOR = Map.of("SFO", 35, "MIA", 45);

    private static final String[] PLACEHOLDERS = {"", "TBD", "unknown", "0000"};

    private final Random loadingTimes = new Random(4);
    private final Random random = new Random(2013);
    private final StringBuilder csv = new StringBuilder("order_id,flight_number,origin,destination,"
            + "scheduled_landing,actual_landing,pickup_time,status,updated_at,driver_arrived\n");
    private int nextId = 100_000;

    private ExampleOrders() {}

    public static void main(String[] args) throws IOException {
        System.out.print(simulate());
    }

    static String simulate() throws IOException {
        ExampleOrders orders = new ExampleOrders();
        unzip("example/flights.csv.gz").lines().skip(1).forEach(line -> orders.book(line.split(",", -1)));
        return orders.csv.toString();
    }

    static String unzip(String file) throws IOException {
        try (InputStream in = new GZIPInputStream(new FileInputStream(file))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private void book(String[] flight) {
        // Each flight has its own popularity and its own walk to the kerb.
        Random traits = new Random((flight[0] + flight[2]).hashCode() * 7919L);
        int popularity = flight[0].equals("AA179") ? 24 : 2 + traits.nextInt(3);
        double usualMinutes = USUAL_MINUTES.get(flight[2]) + traits.nextGaussian() * 5;
        for (int orders = random.nextInt(popularity); orders > 0; orders--) {
            order(flight, usualMinutes);
        }
    }

    private void order(String[] flight, double usualMinutes) {
        LocalDateTime scheduled = OffsetDateTime.parse(flight[3]).toLocalDateTime();
        LocalDateTime actual =
                flight[4].isEmpty() ? null : OffsetDateTime.parse(flight[4]).toLocalDateTime();
        String start =
                String.join(",", "B" + nextId++, typed(flight[0]), flight[1], flight[2], text(scheduled), text(actual));
        if (random.nextInt(20) == 0) {
            row(start, "", "booked", text(scheduled.minusDays(2)), "");
        }
        if (actual == null || random.nextInt(30) == 0) {
            row(start, "", "cancelled", text(scheduled), "");
            return;
        }
        // Queues grow toward summer.
        double minutes = (usualMinutes + scheduled.getDayOfYear() / 25.0) * StrictMath.exp(random.nextGaussian() * 0.2);
        LocalDateTime pickup =
                actual.plusSeconds((long) (60 * (random.nextInt(70) == 0 ? 200 + random.nextInt(400) : minutes)));
        LocalDateTime driver = null;
        if (DRIVERS_AIM_FOR.containsKey(flight[2])) {
            // Until here, the pickup is when loading would end if the driver were waiting.
            long loadingSeconds = loadingTimes.nextInt(2 * 60, 7 * 60);
            driver = actual.plusSeconds((long) (60 * (DRIVERS_AIM_FOR.get(flight[2]) + random.nextGaussian() * 7)));
            pickup = driver.isAfter(pickup) ? driver : pickup;
            driver = driver.minusSeconds(loadingSeconds);
        }
        row(start, text(pickup), "completed", text(pickup.plusHours(1)), text(driver));
    }

    private String typed(String flightNumber) {
        return switch (random.nextInt(40)) {
            case 0 -> PLACEHOLDERS[random.nextInt(PLACEHOLDERS.length)];
            case 1 -> flightNumber.toLowerCase(Locale.ROOT);
            case 2, 3 -> flightNumber.substring(0, 2) + " " + flightNumber.substring(2);
            default -> flightNumber;
        };
    }

    private void row(String... cells) {
        csv.append(String.join(",", cells)).append('\n');
    }

    private static String text(LocalDateTime time) {
        return time == null ? "" : TIME.format(time);
    }
}
