package pickupbuffer.output.records;

import java.util.Locale;
import java.util.Optional;
import pickupbuffer.avro.Served;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.Measure;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.ServingRow;
import pickupbuffer.lookup.Source;
import pickupbuffer.rules.Window;

/** The rows of the serving table. */
public final class ServingRecords {
    private ServingRecords() {}

    public static Served toRecord(ServingRow row) {
        Served record = new Served();
        record.setPrecedence(row.precedence);
        record.setFlightNumber(row.key.flightNumber().orElse(null));
        record.setOrigin(row.key.origin().orElse(null));
        record.setDestination(row.key.destination().orElse(null));
        record.setInternational(Nullables.international(row.key));
        record.setUsualOrigin(row.hasUsualOrigin);
        record.setFirstDay(Nullables.text(row.days.firstIfLimited()));
        record.setLastDay(Nullables.text(row.days.lastIfLimited()));

        Recommendation recommendation = row.recommendation;
        record.setRecommendedMinutes(recommendation.minutes);
        record.setSource(recommendation.source.toString());
        record.setMeasure(Nullables.text(recommendation.measure));
        record.setNote(recommendation.note.orElse(null));
        record.setFigureMinutes(recommendation.figureMinutes.orElse(null));
        record.setLeadMinutes(recommendation.leadMinutes.orElse(null));
        record.setSamples(recommendation.samples.orElse(null));
        return record;
    }

    public static ServingRow toRow(Served record) {
        MatchKey key = Nullables.key(
                record.getFlightNumber(), record.getOrigin(), record.getDestination(), record.getInternational());
        Recommendation recommendation = new Recommendation(
                record.getRecommendedMinutes(),
                Source.valueOf(record.getSource().toUpperCase(Locale.ROOT)),
                Optional.ofNullable(record.getNote()),
                Optional.ofNullable(record.getMeasure()).map(Measure::parse),
                Optional.ofNullable(record.getFigureMinutes()),
                Optional.ofNullable(record.getLeadMinutes()),
                Optional.ofNullable(record.getSamples()));
        Window days = Nullables.window(record.getFirstDay(), record.getLastDay());
        return new ServingRow(record.getPrecedence(), key, days, record.getUsualOrigin(), recommendation);
    }
}
