package pickupbuffer.benchmark.data;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes simulated rows as CSV. No simulated value needs quoting. */
final class CsvWriter implements Closeable {
    static final String ORDER_COLUMNS =
            "order_id,flight_number,origin,destination,scheduled_landing,actual_landing,pickup_time,status,updated_at";
    static final String BARE_ORDER_COLUMNS = "order_id,flight_number,destination,pickup_time,status,updated_at";
    static final String LANDING_COLUMNS = "flight_number,origin,destination,scheduled_landing,actual_landing";

    private static final int SECONDS_A_DAY = 86_400;
    private static final int FLUSH_CHARS = 1 << 16;
    /** A full data set holds 80 million times, so each clock time and each date is formatted once. */
    private static final String[] CLOCK_TIMES = IntStream.range(0, SECONDS_A_DAY)
            .mapToObj(second -> DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofSecondOfDay(second)))
            .toArray(String[]::new);

    private final Map<Long, String> dates = new HashMap<>();
    private final StringBuilder pending = new StringBuilder();
    private final OutputStream out;
    private final Spelling spelling;

    CsvWriter(OutputStream out, String header, Spelling spelling) {
        this.spelling = spelling;
        this.out = out;
        pending.append(header).append('\n');
    }

    void order(Order order) {
        cells(order).endRow();
    }

    /** Of 100 orders, 2 were first entered under another flight, 1 is deleted by its id alone, and 1 by a flag. */
    void changes(Order order) {
        int lot = Math.floorMod(order.id().hashCode(), 100);
        if (lot < 2) {
            cells(new Order(
                            order.id(),
                            order.serial(),
                            "ZZ1",
                            order.landing(),
                            order.pickup(),
                            order.status(),
                            order.updated() - 60))
                    .text("false")
                    .endRow();
        }
        cells(order).text("false").endRow();
        if (lot == 2) {
            text(spelling.ids().of(order)).text(",,,,,,,").text("true").endRow();
        } else if (lot == 3) {
            cells(order).text("true").endRow();
        }
    }

    private CsvWriter cells(Order order) {
        text(spelling.ids().of(order))
                .text(order.typedFlightNumber())
                .text(order.origin())
                .text(order.destination());
        Airport at = order.landing().flight().destination();
        time(order.landing().scheduled(), at).time(order.landing().actual(), at);
        return time(order.pickup(), at).text(order.status()).time(order.updated(), at);
    }

    /** An order that leaves its origin and landing times to the flights table. */
    void bareOrder(Order order) {
        text(spelling.ids().of(order)).text(order.typedFlightNumber()).text(order.destination());
        Airport at = order.landing().flight().destination();
        time(order.pickup(), at).text(order.status()).time(order.updated(), at).endRow();
    }

    void landing(Landing landing) {
        Flight flight = landing.flight();
        text(flight.number())
                .text(flight.origin().code())
                .text(flight.destination().code());
        time(landing.scheduled(), flight.destination())
                .time(landing.actual(), flight.destination())
                .endRow();
    }

    private CsvWriter text(String cell) {
        pending.append(cell).append(',');
        return this;
    }

    private CsvWriter time(long instant, Airport at) {
        if (instant == Landing.NEVER) {
            return text("");
        }
        if (spelling.times() == Spelling.Times.EPOCH_MILLIS) {
            return text(Long.toString(instant * 1000));
        }
        long local = at.localTime(instant);
        pending.append(dates.computeIfAbsent(local / SECONDS_A_DAY, day -> date(LocalDate.ofEpochDay(day))));
        pending.append(CLOCK_TIMES[(int) (local % SECONDS_A_DAY)]);
        return text(spelling.times() == Spelling.Times.OFFSET ? offset((int) (local - instant)) : "");
    }

    /** With what separates it from the time of day. */
    private String date(LocalDate day) {
        return switch (spelling.times()) {
            case SLASHED -> day.getMonthValue() + "/" + day.getDayOfMonth() + "/" + day.getYear() + " ";
            case OFFSET -> day + "T";
            default -> day + " ";
        };
    }

    private static String offset(int seconds) {
        return seconds == 0 ? "+00:00" : ZoneOffset.ofTotalSeconds(seconds).getId();
    }

    private void endRow() {
        pending.setCharAt(pending.length() - 1, '\n');
        if (pending.length() >= FLUSH_CHARS) {
            flush();
        }
    }

    private void flush() {
        try {
            out.write(pending.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        pending.setLength(0);
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }
}
