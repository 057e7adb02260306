package pickupbuffer.output.records;

import java.time.LocalDate;
import java.util.Optional;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.Window;

/** Avro has null where the product has an empty value, and text where it has dates. */
final class Nullables {
    private Nullables() {}

    static Optional<LocalDate> date(String text) {
        return Optional.ofNullable(text).map(LocalDate::parse);
    }

    static String text(Optional<?> value) {
        return value.map(Object::toString).orElse(null);
    }

    /** A day that is null is no limit. */
    static Window window(String firstDay, String lastDay) {
        return Window.between(date(firstDay), date(lastDay));
    }

    /** A part that is null matches any. */
    static MatchKey key(String flightNumber, String origin, String destination, Boolean international) {
        MatchKey codes = MatchKey.of(
                Optional.ofNullable(flightNumber), Optional.ofNullable(origin), Optional.ofNullable(destination));
        return international == null ? codes : codes.withKind(ArrivalKind.of(international));
    }

    static Boolean international(MatchKey key) {
        return key.kind().map(ArrivalKind::isInternational).orElse(null);
    }
}
