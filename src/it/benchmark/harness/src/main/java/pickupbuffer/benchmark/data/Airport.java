package pickupbuffer.benchmark.data;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A real airport that the simulated flights serve. */
record Airport(String code, ZoneRules clock) {
    /** North America and Europe put their clocks forward inside the window, so ignoring zones gives wrong buffers. */
    static final List<Airport> ALL = Stream.of(
                    in("America/New_York", "JFK LGA EWR BOS PHL IAD DCA BWI CLT ATL MIA MCO TPA FLL RDU PIT"),
                    in("America/Chicago", "ORD MDW DFW IAH MSP STL AUS BNA MSY MCI"),
                    in("America/Denver", "DEN SLC ABQ"),
                    in("America/Phoenix", "PHX TUS"),
                    in("America/Los_Angeles", "LAX SFO SEA SAN LAS PDX SJC OAK"),
                    in("America/Toronto", "YYZ YUL YOW"),
                    in("America/Sao_Paulo", "GRU GIG BSB"),
                    in("Europe/London", "LHR LGW STN MAN EDI BHX"),
                    in("Europe/Paris", "CDG ORY NCE LYS"),
                    in("Europe/Berlin", "FRA MUC DUS HAM"),
                    in("Europe/Madrid", "MAD BCN AGP PMI"),
                    in("Europe/Rome", "FCO MXP VCE NAP"),
                    in("Asia/Dubai", "DXB AUH"),
                    in("Asia/Kolkata", "DEL BOM BLR MAA HYD"),
                    in("Asia/Bangkok", "BKK HKT"),
                    in("Asia/Singapore", "SIN"),
                    in("Asia/Shanghai", "PEK PVG SHA CAN SZX CTU HGH XIY CKG KMG NKG WUH XMN"),
                    in("Asia/Tokyo", "HND NRT KIX FUK CTS"),
                    in("Asia/Seoul", "ICN GMP"),
                    in("Australia/Sydney", "SYD CBR"),
                    in("Pacific/Auckland", "AKL"))
            .flatMap(List::stream)
            .toList();

    private static List<Airport> in(String zone, String codes) {
        ZoneRules clock = ZoneId.of(zone).getRules();
        return Arrays.stream(codes.split(" "))
                .map(code -> new Airport(code, clock))
                .toList();
    }

    /** What the airport's clock shows at an instant, both in seconds since 1970. */
    long localTime(long instant) {
        return instant == Landing.NEVER
                ? Landing.NEVER
                : instant + clock.getOffset(Instant.ofEpochSecond(instant)).getTotalSeconds();
    }
}
