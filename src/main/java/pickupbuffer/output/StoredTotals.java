package pickupbuffer.output;

import static java.util.stream.Collectors.toList;

import java.nio.ByteBuffer;
import java.util.List;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredTally;
import pickupbuffer.common.io.Varints;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightHistory;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Tally;

/** Converts between the rules' tallies, pools and flights, and their Avro records. */
public final class StoredTotals {
    private StoredTotals() {}

    public static Flight flight(MonthTotal total) {
        return new Flight(total.getFlightNumber(), total.getOrigin(), total.getDestination(), total.getInternational());
    }

    public static Flight flight(Buffer row) {
        return new Flight(row.getFlightNumber(), row.getOrigin(), row.getDestination(), row.getInternational());
    }

    public static void addTo(FlightHistory history, MonthTotal total) {
        if (total.getUpcoming() != null) {
            history.addUpcoming(total.getUpcoming(), total.getClockMinute());
        } else {
            history.add(total.getClockMinute(), total.getMonth(), load(total.getTally()));
        }
    }

    public static List<StoredTally> store(Pool pool) {
        return pool.periods.stream().map(StoredTotals::store).collect(toList());
    }

    public static StoredTally store(Tally tally) {
        ByteBuffer minutes = store(tally.minutes);
        ByteBuffer at = store(tally.readyAt);
        ByteBuffer by = store(tally.readyBy);
        return new StoredTally(tally.tooShort, tally.tooLong, tally.seconds, minutes, at, by, tally.readySeconds);
    }

    /** Histograms are stored as opaque bytes, so that a mapper passes them on without decoding them. */
    public static ByteBuffer store(Histogram histogram) {
        ByteBuffer out = ByteBuffer.allocate(histogram.size() * Varints.MAX_BYTES);
        for (int i = 0; i < histogram.size(); i++) {
            Varints.putSigned(out, (long) histogram.valueAt(i) - (i == 0 ? 0 : histogram.valueAt(i - 1)));
            Varints.put(out, histogram.countAt(i));
        }
        out.flip();
        return out;
    }

    public static Pool load(List<StoredTally> periods) {
        return new Pool(periods.stream().map(StoredTotals::load).collect(toList()));
    }

    private static Tally load(StoredTally stored) {
        Tally tally = new Tally();
        tally.tooShort = stored.getTooShort();
        tally.tooLong = stored.getTooLong();
        tally.seconds = stored.getSeconds();
        tally.readySeconds = stored.getReadySeconds();
        addTo(tally.minutes, stored.getMinutes());
        addTo(tally.readyAt, stored.getReadyAt());
        addTo(tally.readyBy, stored.getReadyBy());
        return tally;
    }

    public static Histogram addTo(Histogram histogram, ByteBuffer stored) {
        histogram.reserve(stored.remaining() / 2);
        int value = 0;
        for (ByteBuffer in = stored.duplicate(); in.hasRemaining(); ) {
            value += (int) Varints.getSigned(in);
            histogram.add(value, Varints.get(in));
        }
        return histogram;
    }
}
