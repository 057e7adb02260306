package pickupbuffer.output.records;

import java.time.Instant;
import java.time.LocalTime;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredTally;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightHistory;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;

/** Tallies, and the month totals that the durations job stores them in. */
public final class TotalRecords {
    private TotalRecords() {}

    public static MonthTotal ofOrders(Flight flight, LocalTime scheduledTime, int month, Tally tally) {
        MonthTotal record = new MonthTotal();
        record.setFlightNumber(flight.number);
        record.setOrigin(flight.route.origin);
        record.setDestination(flight.route.destination);
        record.setInternational(flight.route.kind.isInternational());
        record.setClockMinute(Times.minuteOfDay(scheduledTime));
        record.setMonth(month);
        record.setTally(toRecord(tally));
        return record;
    }

    /** A landing on or after the as-of date. It has no orders, and is in no month. */
    public static MonthTotal ofUpcomingLanding(Flight flight, LocalTime scheduledTime, Instant scheduled) {
        MonthTotal record = ofOrders(flight, scheduledTime, 0, new Tally());
        record.setUpcoming(scheduled.getEpochSecond());
        return record;
    }

    public static Flight flightOf(MonthTotal record) {
        Route route = new Route(record.getOrigin(), record.getDestination(), ArrivalKind.of(record.getInternational()));
        return new Flight(record.getFlightNumber(), route);
    }

    public static void addTo(FlightHistory history, MonthTotal record) {
        LocalTime scheduledTime = Times.timeOfDay(record.getClockMinute());
        if (record.getUpcoming() != null) {
            history.addUpcoming(Instant.ofEpochSecond(record.getUpcoming()), scheduledTime);
        } else {
            history.add(scheduledTime, record.getMonth(), toTally(record.getTally()));
        }
    }

    public static StoredTally toRecord(Tally tally) {
        StoredTally record = new StoredTally();
        record.setTooShort(tally.tooShort);
        record.setTooLong(tally.tooLong);
        record.setSeconds(tally.durationSumSeconds);
        record.setMinutes(HistogramBytes.encode(tally.durationMinutes));
        record.setReadyAt(HistogramBytes.encode(tally.readyAt));
        record.setReadyBy(HistogramBytes.encode(tally.readyBy));
        record.setLoadingSeconds(tally.loadingSumSeconds);
        record.setShortGaps(tally.shortGaps);
        record.setDays(HistogramBytes.encode(tally.days));
        return record;
    }

    public static Tally toTally(StoredTally record) {
        Tally tally = new Tally();
        tally.tooShort = record.getTooShort();
        tally.tooLong = record.getTooLong();
        tally.durationSumSeconds = record.getSeconds();
        HistogramBytes.decodeInto(tally.durationMinutes, record.getMinutes());
        HistogramBytes.decodeInto(tally.readyAt, record.getReadyAt());
        HistogramBytes.decodeInto(tally.readyBy, record.getReadyBy());
        tally.loadingSumSeconds = record.getLoadingSeconds();
        tally.shortGaps = record.getShortGaps();
        HistogramBytes.decodeInto(tally.days, record.getDays());
        return tally;
    }
}
