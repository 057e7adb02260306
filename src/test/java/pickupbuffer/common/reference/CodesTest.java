package pickupbuffer.common.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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

    @ParameterizedTest
    @CsvSource({
        "PSC,PSC,-7",
        "CUU,CUU,-6",
        "TOF,TOF,7",
        "MLG,MLG,7",
        "URC,URC,8",
        "KHG,KHG,8",
        "MLH,MLH,2",
        "BGQ,BGQ,-8",
        "KIV,RMO,3",
        "TSE,NQZ,5",
        "FRU,BSZ,6",
        "DJT,PBI,-4",
        "KDJT,PBI,-4",
        "KPBI,PBI,-4",
        "PEK T3,PEK,8",
        "LHR-T5,LHR,1",
        "JFK Terminal 8,JFK,-4",
        "lax (tb),LAX,-7",
        "CDG 2E,CDG,2",
        "PEKT3,PEK,8",
        "LGW North Terminal,LGW,1",
        "ＰＥＫ　Ｔ３,PEK,8",
        "ＰＶＧ,PVG,8",
        "NAN,NAN,12"
    })
    void anAirportIsFoundAsItIsWrittenAndHasItsClock(String typed, String published, int julyHours) {
        Airports.Airport airport = new Airports(AirportTable.with(List.of())).find(AirportCode.parse(typed));
        long july = Instant.parse("2024-07-01T00:00:00Z").getEpochSecond();

        assertThat(AirportCode.text(airport.code)).isEqualTo(published);
        assertThat(airport.clock().reading(july) - july).isEqualTo(julyHours * 3600L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JFK-LAX", "JFK-TPA", "San Jose", "Terminal 3", "T3"})
    void aRouteOrANameIsNoAirport(String typed) {
        assertThat(AirportCode.parse(typed)).isEqualTo(AirportCode.NONE);
    }

    @Test
    void everyBundledZoneHasRulesAndACorrectionReachesARetiredCode() {
        assertThat(AirportTable.with(List.of())).allSatisfy(row -> ZoneClock.requireZone(row.getTimeZone()));
        Airports corrected =
                new Airports(AirportTable.with(AirportTable.corrections("fix.csv", "code,time_zone\nRMO,UTC\n")));

        assertThat(corrected.find(AirportCode.parse("KIV")).clock().reading(0)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"UAL12,UA12", "ezy 0123a,U2123A", "UA12,UA12", "QQQ1,QQQ1"})
    void anAirlinesIcaoCodeIsItsIataCode(String typed, String published) {
        assertThat(FlightNumber.text(Airlines.require(typed))).isEqualTo(published);
    }
}
