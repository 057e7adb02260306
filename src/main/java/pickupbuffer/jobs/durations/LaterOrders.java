package pickupbuffer.jobs.durations;

import java.time.LocalDate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.DayOrders;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Records;
import pickupbuffer.output.records.HistogramBytes;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Route;

/** One flight's used orders of one day, which a backtest scores on. */
public final class LaterOrders {
    public final Flight flight;
    public final LocalDate date;
    public final Histogram durationSeconds;

    LaterOrders(Flight flight, LocalDate date, Histogram durationSeconds) {
        this.flight = flight;
        this.date = date;
        this.durationSeconds = durationSeconds;
    }

    /** Reads what the job wrote under {@link DurationsJob#forLaterDays}. */
    public static Records<LaterOrders> in(Path jobOutput, Configuration conf) {
        Path folder = new Path(jobOutput, DurationsJob.DAYS);
        return action -> AvroFiles.forEach(folder, DayOrders.class, conf, record -> action.accept(of(record)));
    }

    DayOrders toRecord() {
        DayOrders record = new DayOrders();
        record.setFlightNumber(flight.number);
        record.setOrigin(flight.route.origin);
        record.setDestination(flight.route.destination);
        record.setInternational(flight.route.kind.isInternational());
        record.setDay(date.toEpochDay());
        record.setSeconds(HistogramBytes.encode(durationSeconds));
        return record;
    }

    private static LaterOrders of(DayOrders record) {
        Route route = new Route(record.getOrigin(), record.getDestination(), ArrivalKind.of(record.getInternational()));
        return new LaterOrders(
                new Flight(record.getFlightNumber(), route),
                LocalDate.ofEpochDay(record.getDay()),
                HistogramBytes.decode(record.getSeconds()));
    }
}
