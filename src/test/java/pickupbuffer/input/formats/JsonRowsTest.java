package pickupbuffer.input.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class JsonRowsTest {
    private static final String LINES = """
            {"flight_number": "AA1", "destination": "LAX", "payment": {"status": "paid"}, "tags": [{"origin": 1}]}

            {"pickupTime": 1710936000, "destination": "SFO", "flight_number": "UA2", "status": null}
            """;

    @TempDir
    Path folder;

    @Test
    void keysComeInAnyOrderAndMayBeLeftOut() throws IOException {
        List<String> rows = List.of("AA1|LAX||", "UA2|SFO|1710936000|");

        assertThat(Reading.whole(file(LINES))).isEqualTo(rows);
        assertThat(Reading.inParts(file(LINES), 11)).isEqualTo(rows);
        assertThat(Reading.whole(
                        new Product(folder).write("a.gz", Samples.gzip(LINES)).toFile()))
                .isEqualTo(rows);
    }

    @Test
    void aKeyThatFirstComesLateInTheFileIsRead() {
        assertThat(Reading.whole(file(LINES.repeat(2000) + "{\"flight_number\": \"DL3\", \"is_test\": true}")))
                .last()
                .isEqualTo("DL3||||true");
    }

    @Test
    void aFieldInsideARecordIsReadOnlyWhenNamed() {
        assertThat(Reading.whole(file(LINES), "column=status=payment.status"))
                .containsExactly("AA1|LAX||paid", "UA2|SFO|1710936000|");
    }

    @Test
    void aBadLineIsARowThatHoldsNothingOfIt() {
        assertThat(Reading.whole(file(LINES + "{\"name\": Smith}\n{\"status\": {}}\n{} {}\n")))
                .endsWith(
                        "line 4: not valid JSON",
                        "line 5: 'status' is a list or an object. Name a field inside it with --column",
                        "line 6: more than one JSON value");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[{\"name\": \"Smith\"}]", "{\n  \"name\": \"Smith\"\n}\n"})
    void jsonThatIsNotInLinesIsNamed(String text) {
        assertThatThrownBy(() -> Reading.whole(file(text)))
                .hasMessageContaining("JSON lines")
                .hasMessageNotContaining("Smith");
    }

    @Test
    void nestingHasALimit() {
        assertThatThrownBy(() -> Reading.whole(file(LINES + "{\"a\":".repeat(500))))
                .hasMessageContainingAll("a.json", "limit of 100");
    }

    private File file(String text) {
        return new Product(folder).write("a.json", text).toFile();
    }
}
