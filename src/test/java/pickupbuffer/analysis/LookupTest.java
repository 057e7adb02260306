package pickupbuffer.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class LookupTest {
    private static Product product;

    @BeforeAll
    static void publish(@TempDir Path folder) {
        product = new Product(folder);
        String plain = Samples.orders("AA1,JFK,LAX", "2024-03-20T08:00", 20, 30, 43)
                + Samples.orders("AA2,JFK,LAX", "2024-03-20T14:00", 90, 200, 200)
                + Samples.orders("AA3,JFK,LAX", "2024-03-20T20:00", 17)
                + Samples.orders("AA4,BOS,LAX", "2024-03-20T20:00", 10)
                + Samples.orders("BA5,LHR,LAX", "2024-03-20T20:00", 70)
                + Samples.orders("AF6,CDG,LAX", "2024-03-20T20:00", 80, 90)
                + Samples.orders("AA7,JFK,SEA", "2024-03-20T20:00", 170, 200, 200);
        // The third passenger was there when the driver came, at 60 minutes.
        String withDrivers =
                Samples.orders("UA8,JFK,SFO", "2024-03-20T10:00", 20, 30).replace("\n", ",2024-03-20T10:05\n")
                        + Samples.orders("UA8,JFK,SFO", "2024-03-21T10:00", 61).replace("\n", ",2024-03-21T11:00\n")
                        + Samples.orders("UA8,JFK,SFO", "2024-03-22T10:00", 49).replace("\n", ",soon\n");
        product.run(
                        Samples.HEADER.replace("\n", ",driver_arrived\n") + plain.replace("\n", ",\n") + withDrivers,
                        "--min-orders",
                        3)
                .done();
    }

    @Test
    void everyFlightGetsTheFirstFigureThatExists() {
        assertThat(served())
                .containsExactly(
                        "AA1 31 flight",
                        "AA2 40 route",
                        "AA3 40 route",
                        "AA4 35 airport",
                        "AA7 45 default",
                        "AF6 80 airport",
                        "BA5 80 airport",
                        "UA8 25 flight");
    }

    @Test
    void theFiguresOfRoutesAndAirportsCanBeListedAndRedone() {
        assertThat(product.read("export", "--fallbacks").done().out())
                .contains("ROUTE,JFK,LAX,false,40,2400,7,5,", "AIRPORT,,LAX,true,80,4800,3,3,")
                .doesNotContain("SEA");
        assertThat(product.read("explain", "AA4").done().out())
                .contains("source airport", "(3 x 12600 + 2 x 0 + 1 x 0) / (3 x 6 + 2 x 0 + 1 x 0)");
    }

    @Test
    void aPercentileOrTheFiguresOfPickupsCanBeServedInSteps() {
        assertThat(served("--use", "p80", "--step", 5, "--default-minutes", 31))
                .contains("AA1 45 flight", "AA7 35 default", "UA8 30 flight");
        assertThat(served("--no-ready")).contains("UA8 40 flight");
    }

    @Test
    void theMostSpecificOverrideInForceWins() {
        Path overrides = overrides(",KLAX,50,,\naa 01,,60,2024-04-01,\nAA2,,61,2024-03-31,\nZZ9,,1,,\n");
        assertThat(served("--overrides", overrides)).contains("AA1 60 override", "AA2 50 override", "AA7 45 default");
        assertThat(product.read("export", "--complete", "--overrides", overrides)
                        .err())
                .contains("Line 5 of the overrides matches no flight");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "AA2,,soon,,|minutes cannot be 'soon'",
                ",QQQ,5,,|no such airport",
                ",,5,,|neither",
                "AA2,,5,1/4/2024,|YYYY-MM-DD",
                "AA1,,5,,|line 2 is for the same",
                "AA2,,5,,a,b|more cells"
            })
    void aBadOverrideIsNamedWithItsLine(String line, String cause) {
        product.read("export", "--complete", "--overrides", overrides("AA1,,60,,\n" + line))
                .refused(ExitStatus.UNUSABLE_INPUT, "overrides.csv, line 3", cause);
    }

    @Test
    void aMisspelledColumnOrAnIdleOptionIsRefused() {
        product.read("export", "--complete", "--overrides", product.write("typo.csv", "airport,minutes,lastdya\n"))
                .refused(ExitStatus.UNUSABLE_INPUT, "'lastdya'");
        product.read("export", "--step", 5).refused(ExitStatus.WRONG_SETTING, "--complete");
    }

    @Test
    void aNoteStaysTextInASpreadsheetAndInThePage() throws IOException {
        String note = "=1+1;@A1 </script><img src=x>";
        Path overrides = overrides("AA1,,60,,\"" + note + "\"\n");
        Path page = product.folder.resolve("new/report.html");
        product.read("report", "--html", page, "--overrides", overrides).done();

        assertThat(product.read("export", "--complete", "--overrides", overrides)
                        .out())
                .contains(",'=1+1;'@A1 </script>");
        assertThat(page).content().doesNotContain("<img");
        JsonNode data = new ObjectMapper()
                .readTree(StringUtils.substringBetween(
                        Files.readString(page), "type=\"application/json\">", "</script>"));
        assertThat(data.get("flights").get(0))
                .extracting(JsonNode::asText)
                .startsWith("AA1 JFK-LAX")
                .contains(note);
    }

    private static Path overrides(String lines) {
        return product.write("overrides.csv", "flight_number,airport,minutes,last_day,note\n" + lines);
    }

    private static List<String> served(Object... options) {
        return StreamSupport.stream(
                        product.read("export", "--complete", "--json", options)
                                .json()
                                .spliterator(),
                        false)
                .map(row -> row.get("flight_number").asText() + " " + row.get("recommended_minutes") + " "
                        + row.get("source").asText())
                .toList();
    }
}
