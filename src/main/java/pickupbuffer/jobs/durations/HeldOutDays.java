package pickupbuffer.jobs.durations;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import pickupbuffer.avro.HeldOutOrders;
import pickupbuffer.records.Tallies;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Window;
import pickupbuffer.storage.SideOutput;

/** In a backtest, gathers the used orders of the days that are scored, to the second. */
final class HeldOutDays implements Closeable {
    private final Window days;
    private final Window firstHalf;
    private final SideOutput<HeldOutOrders> out;
    private final Map<Flight, Histogram> inFirstHalf = new HashMap<>();
    private final Map<Flight, Histogram> inSecondHalf = new HashMap<>();

    HeldOutDays(Window history, int dayCount, SideOutput<HeldOutOrders> out) {
        days = history.following(dayCount);
        firstHalf = history.following(dayCount / 2);
        this.out = out;
    }

    void addIfScheduledThen(Flight flight, long day, long seconds) {
        if (days.contains(day)) {
            (firstHalf.contains(day) ? inFirstHalf : inSecondHalf)
                    .computeIfAbsent(flight, unused -> new Histogram())
                    .add((int) seconds, 1);
        }
    }

    void flush() throws IOException {
        write(inFirstHalf, false);
        write(inSecondHalf, true);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private void write(Map<Flight, Histogram> orders, boolean secondHalf) throws IOException {
        for (Map.Entry<Flight, Histogram> entry : orders.entrySet()) {
            Flight flight = entry.getKey();
            out.write(new HeldOutOrders(
                    flight.number,
                    flight.origin,
                    flight.destination,
                    flight.international,
                    secondHalf,
                    Tallies.store(entry.getValue())));
        }
        orders.clear();
    }
}
