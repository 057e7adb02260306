package pickupbuffer.common.reference;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.rules.ArrivalKind;

/** Where passengers do not pass border control: within an area of countries, and after preclearance. */
public final class Borders {
    public static final Borders BUNDLED = new Borders(BundledTable.readPairs("borders.csv"));

    /** From a country to its area, and from an airport with preclearance to the area that it clears for. */
    public final Map<String, String> areaByMember;

    public Borders(Map<String, String> areaByMember) {
        this.areaByMember = Collections.unmodifiableMap(new LinkedHashMap<>(areaByMember));
    }

    /** A country that is in no wider area is an area of its own. Empty if the airport's country is unknown. */
    public Optional<String> areaOf(Airport airport) {
        if (airport.country.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(areaByMember.getOrDefault(airport.country, airport.country));
    }

    /** The area whose border control the airport's departing passengers pass before they board. */
    public Optional<String> preclearanceAt(Airport airport) {
        return Optional.ofNullable(areaByMember.get(airport.code));
    }

    /** An unknown country counts as international, the longer wait. */
    ArrivalKind kindOf(Airport origin, Airport destination) {
        Optional<String> area = areaOf(destination);
        boolean domestic = area.isPresent() && (area.equals(areaOf(origin)) || area.equals(preclearanceAt(origin)));
        return domestic ? ArrivalKind.DOMESTIC : ArrivalKind.INTERNATIONAL;
    }
}
