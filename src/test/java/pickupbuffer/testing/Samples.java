package pickupbuffer.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.settings.SettingValue;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.config.RunId;
import pickupbuffer.input.plan.InputFiles;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.lookup.Fallbacks;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.GapRule;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.TallyBuilder;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Version;

/** Small inputs that several tests share. */
public final class Samples {
    public static final String HEADER = "order_id,flight_number,origin,destination,"
            + "scheduled_landing,actual_landing,pickup_time,status,updated_at\n";

    /** The worked example of docs/rules.md. It is run with {@code --min-orders 4}. */
    public static final String WORKED = HEADER + """
            B1,AA1,JFK,LAX,2024-03-20 12:00:00,2024-03-20 12:25:00,2024-03-20 12:55:00,completed,
            B2,AA1,JFK,LAX,2024-03-20 12:00:00,2024-03-20 12:25:00,2024-03-20 13:05:00,completed,
            B3,AA1,JFK,LAX,2024-02-14 12:00:00,2024-02-14 11:50:00,2024-02-14 12:40:00,completed,
            B4,AA1,JFK,LAX,2024-01-15 12:00:00,2024-01-15 12:00:00,2024-01-15 13:00:00,completed,
            B5,AA1,JFK,LAX,2024-01-15 12:00:00,2024-01-15 12:00:00,2024-01-15 18:40:00,completed,
            B6,UA2,JFK,LAX,2024-03-18 13:30:00,2024-03-18 13:30:00,2024-03-18 13:50:00,completed,
            B7,DL3,JFK,LAX,2024-03-19 21:00:00,2024-03-19 21:00:00,2024-03-19 21:25:00,completed,
            B8,DL3,JFK,LAX,2024-03-19 21:00:00,2024-03-19 21:00:00,2024-03-19 21:35:00,completed,
            """;

    public static final List<String> WORKED_BUFFERS = List.of(
            "AA1,JFK,LAX,12:00,OWN,41,2466,5,5,4,40,50,60",
            "DL3,JFK,LAX,21:00,TOO_FEW_ORDERS,,,2,2,0,,,",
            "UA2,JFK,LAX,13:30,SIMILAR,36,2150,1,6,5,30,50,50");

    /** Noon in Los Angeles. */
    public static final long MARCH_20 = Instant.parse("2024-03-20T19:00:00Z").getEpochSecond();

    public static final RunId RUN = RunId.parse("20240401-20240401T020000Z-9f3a61c2");

    private static final GapRule GAPS = rules().gaps;
    private static final Airports AIRPORTS = Airports.bundled();

    private Samples() {}

    /** Completed orders of a flight such as {@code AA1,JFK,LAX} that landed on time, one for each duration. */
    public static String orders(String flight, String landing, int... minutes) {
        LocalDateTime landed = LocalDateTime.parse(landing);
        return IntStream.range(0, minutes.length)
                .mapToObj(i -> "%s-%d-%d,%s,%s,%s,%s,completed,\n"
                        .formatted(
                                landing, flight.hashCode(), i, flight, landed, landed, landed.plusMinutes(minutes[i])))
                .collect(joining());
    }

    /**
     * As {@link #orders}, with times that look observed: the flight is a minute late, and each pickup is a few seconds
     * short of its minutes.
     */
    public static String observed(String flight, String scheduled, int... minutes) {
        LocalDateTime landed = LocalDateTime.parse(scheduled).plusMinutes(1);
        return IntStream.range(0, minutes.length)
                .mapToObj(i -> "%s-%d-%d,%s,%s,%s,%s,completed,\n"
                        .formatted(
                                scheduled,
                                flight.hashCode(),
                                i,
                                flight,
                                scheduled,
                                landed,
                                landed.plusMinutes(minutes[i]).minusSeconds(7)))
                .collect(joining());
    }

    public static int[] times(int count, int minutes) {
        return IntStream.generate(() -> minutes).limit(count).toArray();
    }

    /** Settings from {@code name=value} pairs, as of {@link Product#AS_OF} unless they say otherwise. */
    public static Settings settings(String... pairs) {
        Settings given = new Settings(Arrays.stream(pairs)
                .map(pair -> new SettingValue(pair.split("=", 2)[0], pair.split("=", 2)[1]))
                .toList());
        return given.has(RuleSettings.AS_OF) ? given : given.with(RuleSettings.AS_OF, Product.AS_OF);
    }

    public static Rules rules(String... pairs) {
        return RuleSettings.rules(settings(pairs));
    }

    /** Used orders with these durations, and no driver's arrival. */
    public static Tally tally(int... seconds) {
        Tally tally = new Tally();
        Arrays.stream(seconds).forEach(duration -> add(tally, pickedUp(duration, Times.NONE)));
        return tally;
    }

    /** Adds a used order, on a day that no other order of the tally has. */
    public static void add(Tally tally, Order order) {
        add(tally, order, tally.used());
    }

    public static void add(Tally tally, Order order, long epochDay) {
        TallyBuilder builder = new TallyBuilder(tally);
        builder.add(order, Outcome.USED, epochDay, GAPS);
        builder.finish();
    }

    /** An order whose flight landed at time zero. */
    public static Order pickedUp(long pickup, long driverArrived) {
        Order order = new Order();
        order.pickupSeconds = pickup;
        order.driverArrivedSeconds = driverArrived;
        return order;
    }

    public static long key(String flight, String destination) {
        return ArrivalKey.of(FlightNumber.parse(flight), AirportCode.parse(destination));
    }

    /** A completed order of AA1 from JFK, which landed at LAX on time at noon on 20 March. */
    public static Order onAa1(int minutes) {
        Order order = pickedUp(MARCH_20 + minutes * 60L, Times.NONE);
        order.arrivalKey = key("AA1", "LAX");
        order.origin = AirportCode.parse("JFK");

        order.scheduledSeconds = MARCH_20;
        order.actualSeconds = MARCH_20;
        return order;
    }

    /** The same order as a row that competes with the others of its id. */
    public static Version versionOnAa1(int minutes) {
        Order order = onAa1(minutes);
        Version row = new Version();
        row.arrivalKey = order.arrivalKey;
        row.origin = order.origin;
        row.completed = true;
        row.scheduledSeconds = order.scheduledSeconds;
        row.actualSeconds = order.actualSeconds;
        row.pickupSeconds = order.pickupSeconds;
        row.driverArrivedSeconds = order.driverArrivedSeconds;
        row.updatedMicros = Times.NONE;
        return row;
    }

    public static LatestBlock pack(Stream<Version> orders) {
        LatestBlock block = new LatestBlock();
        orders.forEach(block::add);
        return block;
    }

    public static List<Order> unpack(LatestBlock block) {
        List<Order> orders = new ArrayList<>();
        while (block.hasNext()) {
            orders.add(block.nextOrder(new Order()));
        }
        return orders;
    }

    /** The configuration of a run with no small files. */
    public static RunConfig config(Settings settings) {
        return config(settings, IgnoredDays.NONE);
    }

    public static RunConfig config(Settings settings, IgnoredDays ignoredDays) {
        return new RunConfig(
                RUN,
                Instant.EPOCH,
                settings,
                RuleSettings.rules(settings),
                AIRPORTS,
                Aliases.NONE,
                ignoredDays,
                List.of(),
                Fallbacks.CURRENT);
    }

    /** From text such as {@code AA1 JFK-LAX}. */
    public static Flight flight(String name) {
        String[] codes = name.split("[ -]");
        return new Flight(codes[0], new Route(codes[1], codes[2], AIRPORTS.kindOf(codes[1], codes[2])));
    }

    public static PlannedTable plan(Settings settings) {
        try {
            return new InputFiles(
                            new TableDescription(Table.ORDERS, settings),
                            rules().periods.window,
                            Product.configuration())
                    .plan();
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    public static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    public static <T extends SpecificRecord> List<T> readAll(
            org.apache.hadoop.fs.Path path, Class<T> type, Configuration conf) throws IOException {
        List<T> records = new ArrayList<>();
        AvroFiles.forEach(path, type, conf, records::add);
        return records;
    }
}
