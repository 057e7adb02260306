package pickupbuffer.output.records;

import java.time.LocalTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import pickupbuffer.avro.Buffer;
import pickupbuffer.config.RunId;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.Statistic;

/** The rows of a date's own file: one for each flight. */
public final class BufferRecords {
    /** A day has only 1,440 minutes, so each is parsed once. */
    private static final Map<String, LocalTime> TIMES = new ConcurrentHashMap<>();

    private BufferRecords() {}

    public static Buffer toRecord(FlightBuffer buffer, RunId run) {
        Buffer record = new Buffer();
        record.setFlightNumber(buffer.flight.number);
        record.setOrigin(buffer.flight.route.origin);
        record.setDestination(buffer.flight.route.destination);
        record.setInternational(buffer.flight.route.kind.isInternational());
        record.setScheduledTime(buffer.scheduledTime.toString());
        record.setBasis(buffer.basis.name());
        record.setOwnOrders(buffer.ownOrders);
        record.setPooledOrders(buffer.poolSize.orders);
        record.setSamples(buffer.samples());
        record.setReadySamples(buffer.readySamples());
        record.setOutliers(buffer.poolSize.outliers);
        record.setRunId(run.toString());
        buffer.figures.ifPresent(figures -> setFigures(record, figures));
        return record;
    }

    public static FlightBuffer toBuffer(Buffer record) {
        Route route = new Route(record.getOrigin(), record.getDestination(), ArrivalKind.of(record.getInternational()));
        PoolSize size = new PoolSize(
                record.getPooledOrders(), record.getSamples(), record.getReadySamples(), record.getOutliers());
        return new FlightBuffer(
                new Flight(record.getFlightNumber(), route),
                TIMES.computeIfAbsent(record.getScheduledTime(), LocalTime::parse),
                Basis.valueOf(record.getBasis()),
                record.getOwnOrders(),
                size,
                figuresOf(record));
    }

    /** The published statistics, or none if the mean is null. */
    static Map<Statistic, Integer> byStatistic(Integer mean, Integer p50, Integer p80, Integer p90) {
        Map<Statistic, Integer> minutes = new HashMap<>();
        if (mean != null) {
            minutes.put(Statistic.MEAN, mean);
            minutes.put(Statistic.P50, p50);
            minutes.put(Statistic.P80, p80);
            minutes.put(Statistic.P90, p90);
        }
        return minutes;
    }

    private static void setFigures(Buffer record, Figures figures) {
        record.setBufferSeconds(figures.bufferSeconds);
        record.setBufferMinutes(figures.bufferMinutes());
        record.setP50Minutes(figures.pickupMinutes(Statistic.P50));
        record.setP80Minutes(figures.pickupMinutes(Statistic.P80));
        record.setP90Minutes(figures.pickupMinutes(Statistic.P90));
        figures.readyMinutes(Statistic.MEAN).ifPresent(record::setReadyMinutes);
        figures.readyMinutes(Statistic.P50).ifPresent(record::setReadyP50Minutes);
        figures.readyMinutes(Statistic.P80).ifPresent(record::setReadyP80Minutes);
        figures.readyMinutes(Statistic.P90).ifPresent(record::setReadyP90Minutes);
        figures.loadingMinutes.ifPresent(record::setLoadingMinutes);
    }

    private static Optional<Figures> figuresOf(Buffer record) {
        if (record.getBufferSeconds() == null) {
            return Optional.empty();
        }
        Map<Statistic, Integer> pickups = byStatistic(
                record.getBufferMinutes(), record.getP50Minutes(), record.getP80Minutes(), record.getP90Minutes());
        Map<Statistic, Integer> ready = byStatistic(
                record.getReadyMinutes(),
                record.getReadyP50Minutes(),
                record.getReadyP80Minutes(),
                record.getReadyP90Minutes());
        return Optional.of(new Figures(
                record.getBufferSeconds(), pickups, ready, Optional.ofNullable(record.getLoadingMinutes())));
    }
}
