package pickupbuffer.common.reference;

import java.util.Objects;
import pickupbuffer.rules.AirportCode;

/** One airport, as it is bundled or as the user has corrected it. */
public final class Airport {
    /** The code that is published: IATA, or ICAO for an airport that has no IATA code. */
    public final String code;

    /** Empty if it is not known, like the country. */
    public final String icao;

    public final String country;
    public final String timeZone;

    /** The code as an {@link AirportCode}. */
    public final int packedCode;

    /** Looked up on first use. Threads that race here store the same immutable clock. */
    private ZoneClock clock;

    public Airport(String code, String icao, String country, String timeZone) {
        this.code = code;
        this.icao = icao;
        this.country = country;
        this.timeZone = timeZone;
        packedCode = AirportCode.parse(code);
    }

    public ZoneClock clock() {
        ZoneClock known = clock;
        if (known == null) {
            known = ZoneClock.of(timeZone);
            clock = known;
        }
        return known;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Airport)) {
            return false;
        }
        Airport that = (Airport) other;
        return code.equals(that.code)
                && icao.equals(that.icao)
                && country.equals(that.country)
                && timeZone.equals(that.timeZone)
                && packedCode == that.packedCode;
    }

    @Override
    public int hashCode() {
        return Objects.hash(code, icao, country, timeZone, packedCode);
    }
}
