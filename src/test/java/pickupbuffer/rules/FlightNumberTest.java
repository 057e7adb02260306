package pickupbuffer.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.input.batch.TextCells;

class FlightNumberTest {
    @ParameterizedTest
    @CsvSource({
        "CA981,CA981",
        "ca 0981,CA981",
        "CA-981,CA981",
        "ＣＡ９８１,CA981",
        "CA\u00a0981,CA981",
        "CA\u2013981,CA981",
        "u2 1234,U21234",
        "6E201,6E201",
        "B60905,B6905",
        "ba15a,BA15A",
        "UAL12,UAL12",
        "AA000009999,AA9999",
        "ZZZ009999Z,ZZZ9999Z",
        "ZZZ9999Z,ZZZ9999Z"
    })
    void spellingsMeet(String typed, String published) {
        assertThat(FlightNumber.text(FlightNumber.parse(typed))).isEqualTo(published);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "TBD",
                "N/A",
                "0000",
                "12345",
                "AA0",
                "AA10000",
                "N123AB",
                "AAAA1",
                "A1B2",
                "AA0B1",
                "AA1.0",
                "AA99999999999",
                "Ä1 12"
            })
    void anythingElseIsNoFlight(String typed) {
        assertThat(FlightNumber.parse(typed)).isEqualTo(FlightNumber.NONE);
    }

    @Test
    void agreesWithTheRuleWrittenAsAPattern() {
        Pattern rule = Pattern.compile("([A-Z]{3}|[A-Z][A-Z0-9]|[0-9][A-Z])0*([1-9][0-9]{0,3})([A-Z]?)");
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            String typed = random.ints(random.nextInt(9), 0, 10)
                    .mapToObj(at -> "Az00195 -B".substring(at, at + 1))
                    .collect(joining());
            Matcher match = rule.matcher(typed.toUpperCase(Locale.ROOT).replaceAll("[ -]", ""));
            long parsed = FlightNumber.parse(typed);
            assertThat(parsed == FlightNumber.NONE ? null : FlightNumber.text(parsed))
                    .as(typed)
                    .isEqualTo(match.matches() ? match.group(1) + match.group(2) + match.group(3) : null);
        }
    }

    @Test
    void aCellsBytesAsTheyAreGiveNoFlightOrTheSameAsItsText() {
        String symbols = "AAzz00195 -_@/:\0é";
        Random random = new Random(2);
        int flights = 0;
        for (int i = 0; i < 100_000; i++) {
            String typed = random.ints(random.nextInt(11), 0, symbols.length())
                    .mapToObj(at -> symbols.substring(at, at + 1))
                    .collect(joining());
            TextCells cell = TextCells.of(typed);
            long fromWord = FlightNumber.parseWord(cell.wordOf(0, 0), cell.length(0));
            if (fromWord != FlightNumber.NONE) {
                assertThat(typed).matches("(?i)([A-Z]{3}|[A-Z][0-9A-Z]|[0-9][A-Z])[0-9]{1,4}[A-Z]?");
                assertThat(fromWord).as(typed).isEqualTo(FlightNumber.parse(typed));
                flights++;
            }
        }
        assertThat(flights).as("texts that were flights").isGreaterThan(500);
    }

    @Test
    void airportCodesSortAsTheirText() {
        List<String> codes = List.of("1V6", "JFK", "JFK0", "JFKA", "KJFK", "ZZZZ");
        assertThat(codes.stream().map(AirportCode::parse)).isSorted();
        assertThat(codes.stream().map(AirportCode::parse).map(AirportCode::text))
                .isEqualTo(codes);
    }
}
