package pickupbuffer.output.records;

import java.util.Map;
import java.util.Optional;
import pickupbuffer.avro.Fallback;
import pickupbuffer.lookup.FallbackFigures;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.MatchLevel;
import pickupbuffer.lookup.Source;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.Statistic;

/** The published figures of routes, and of airports for each kind of arrival. */
public final class FallbackRecords {
    private FallbackRecords() {}

    public static Fallback toRecord(FallbackFigures fallback) {
        Fallback record = new Fallback();
        record.setScope(fallback.level.source.name());
        record.setOrigin(fallback.arrivals.origin().orElse(null));
        record.setDestination(fallback.arrivals.destination().get());
        record.setInternational(fallback.arrivals.kind().get().isInternational());
        record.setOrders(fallback.poolSize.orders);
        record.setSamples(fallback.poolSize.samples);
        record.setReadySamples(fallback.poolSize.readySamples);

        Figures figures = fallback.figures;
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
        return record;
    }

    public static FallbackFigures toFigures(Fallback record) {
        MatchLevel level =
                Source.valueOf(record.getScope()) == Source.ROUTE ? MatchLevel.ROUTE : MatchLevel.AIRPORT_OF_KIND;
        MatchKey arrivals = Nullables.key(null, record.getOrigin(), record.getDestination(), record.getInternational());
        // Outliers have no column. These are the ones that counted as orders.
        long outliers = record.getOrders() - record.getSamples();
        PoolSize size = new PoolSize(record.getOrders(), record.getSamples(), record.getReadySamples(), outliers);
        Map<Statistic, Integer> pickups = BufferRecords.byStatistic(
                record.getBufferMinutes(), record.getP50Minutes(), record.getP80Minutes(), record.getP90Minutes());
        Map<Statistic, Integer> ready = BufferRecords.byStatistic(
                record.getReadyMinutes(),
                record.getReadyP50Minutes(),
                record.getReadyP80Minutes(),
                record.getReadyP90Minutes());
        return new FallbackFigures(
                level,
                arrivals,
                size,
                new Figures(
                        record.getBufferSeconds(), pickups, ready, Optional.ofNullable(record.getLoadingMinutes())));
    }
}
