package pickupbuffer.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;

class CodesTest {
    @Test
    void aCorrectionReplacesTheZoneUnderBothCodesAndKeepsTheCountry() throws IOException {
        Airports airports = new Airports(
                AirportTable.with(AirportTable.corrections("fix.csv", "IATA;Time Zone\nklax;Asia/Tokyo\nQQQ;UTC\n")));
        assertThat(Stream.of("LAX", "KLAX", "QQQ")
                        .map(code ->
                                airports.find(AirportCode.parse(code)).clock().reading(0)))
                .containsExactly(32_400L, 32_400L, 0L);
        long key = ArrivalKey.of(FlightNumber.parse("AA1"), AirportCode.parse("LAX"));
        assertThat(Stream.of("JFK", "LHR", "QQQ")
                        .map(origin -> airports.flight(key, AirportCode.parse(origin)).international))
                .containsExactly(false, true, true);
    }

    @Test
    void aWrongZoneIsNamedWithItsLine() {
        assertThatThrownBy(() -> AirportTable.corrections("fix.csv", "code,time_zone\n\nLAX,Pacific\n"))
                .hasMessageContaining("fix.csv, line 3: time_zone cannot be 'Pacific'");
    }

    @Test
    void aliasesAreFollowedToTheOperatingFlight() {
        Aliases aliases = new Aliases(Aliases.read("a.csv", "sold,operating\nib 01,BA2\nBA2,AA3\nAA3,AA3\n"));
        assertThat(Stream.of("IB1", "BA2", "DL4")
                        .map(FlightNumber::parse)
                        .map(aliases::operating)
                        .map(FlightNumber::text))
                .containsExactly("AA3", "AA3", "DL4");
    }

    @ParameterizedTest
    @CsvSource({"'BA2,IB1',aliases of each other", "'IB1,AA3',already an alias of BA2", "'IB7,',operating cannot be ''"
    })
    void contradictoryAliasesAreRefused(String secondLine, String message) {
        assertThatThrownBy(() -> Aliases.read("a.csv", "sold,operating\nIB1,BA2\n" + secondLine))
                .hasMessageContainingAll("line 3", message);
    }
}
