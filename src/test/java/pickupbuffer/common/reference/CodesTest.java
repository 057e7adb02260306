package pickupbuffer.common.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.input.small.CodeFiles;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;

class CodesTest {
    private static final Airports BUNDLED = Airports.bundled();

    @Test
    void aCorrectionReplacesTheZoneUnderBothCodesAndKeepsTheCountry() throws IOException {
        Airports airports = corrected("IATA;Time Zone\nklax;Asia/Tokyo\nQQQ;UTC\n");
        assertThat(Stream.of("LAX", "KLAX", "QQQ")
                        .map(code -> airports.findPacked(AirportCode.parse(code))
                                .clock()
                                .localSeconds(0)))
                .containsExactly(32_400L, 32_400L, 0L);
        long key = ArrivalKey.of(FlightNumber.parse("AA1"), AirportCode.parse("LAX"));
        assertThat(Stream.of("JFK", "LHR", "QQQ")
                        .map(origin -> airports.flight(key, AirportCode.parse(origin))
                                .route
                                .kind
                                .isInternational()))
                .containsExactly(false, true, true);
    }

    @Test
    void aWrongZoneIsNamedWithItsLine() {
        assertThatThrownBy(() -> corrected("code,time_zone\n\nLAX,Pacific\n"))
                .hasMessageContaining("fix.csv, line 3: time_zone cannot be 'Xxxxxxx': give an IANA time zone");
    }

    @Test
    void aliasesAreFollowedToTheOperatingFlight() {
        Aliases aliases = aliases("sold,operating\nib 01,BA2\nBA2,AA3\nAA3,AA3\n");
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
        assertThatThrownBy(() -> aliases("sold,operating\nIB1,BA2\n" + secondLine))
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
        Airport airport = BUNDLED.findPacked(AirportCode.parse(typed));
        long july = Instant.parse("2024-07-01T00:00:00Z").getEpochSecond();

        assertThat(airport.code).isEqualTo(published);
        assertThat(airport.clock().localSeconds(july) - july).isEqualTo(julyHours * 3600L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JFK-LAX", "JFK-TPA", "San Jose", "Terminal 3", "T3"})
    void aRouteOrANameIsNoAirport(String typed) {
        assertThat(AirportCode.parse(typed)).isEqualTo(AirportCode.NONE);
    }

    @Test
    void everyBundledZoneHasRulesAndACorrectionReachesARetiredCode() {
        assertThat(BUNDLED.byEveryCode().values()).allSatisfy(row -> ZoneClock.requireZone(row.timeZone));
        Airports corrected = corrected("code,time_zone\nRMO,UTC\n");

        assertThat(corrected.findPacked(AirportCode.parse("KIV")).clock().localSeconds(0))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"UAL12,UA12", "ezy 0123a,U2123A", "UA12,UA12", "QQQ1,QQQ1"})
    void anAirlinesIcaoCodeIsItsIataCode(String typed, String published) {
        assertThat(FlightNumber.text(Airlines.require(typed))).isEqualTo(published);
    }

    @ParameterizedTest
    @CsvSource({
        "FRA,MAD,false",
        "ZRH,OSL,false",
        "LHR,MAD,true",
        "DUB,MAD,true",
        "SJU,JFK,false",
        "JFK,STT,false",
        "JER,LGW,false",
        "YYZ,JFK,false",
        "DUB,SJU,false",
        "JFK,YYZ,true",
        "YQB,JFK,true",
        "YYZ,YVR,false",
        "YYZ,LHR,true",
        "NYC,LAX,true"
    })
    void anArrivalIsInternationalIfItPassesBorderControl(String origin, String destination, boolean international) {
        assertThat(BUNDLED.kindOf(origin, destination).isInternational()).isEqualTo(international);
    }

    @Test
    void aColumnOfRemarksIsPassedOverButOneOfDatesIsRefused() {
        assertThat(aliases("sold,operating,Remarks\nIB1,BA2,since the merger\n").operatingBySold)
                .hasSize(1);
        assertThatThrownBy(() -> aliases("sold,operating,valid_to\nIB1,BA2,28/10/2023\nIB3,BA4,\n"))
                .hasMessageContaining("'valid_to'");
    }

    private static Airports corrected(String text) {
        return new Airports(CodeFiles.airports("fix.csv", new StringReader(text)), Borders.BUNDLED);
    }

    private static Aliases aliases(String text) {
        return CodeFiles.aliases("a.csv", new StringReader(text), BUNDLED);
    }
}
