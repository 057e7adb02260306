package pickupbuffer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class CommandLineTest {
    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--min-order 4|Did you mean --min-orders?", "--min-orders four|give a whole number",
                        "--min-orders 1 --min-orders 2|Give it once", "--time-zone PST|IANA",
                        "--column pickup=ts|pickup_time",
                "--flights-header a,b|--flights PATH", "-D min_orders=4|Did you mean min-orders?",
                        "-Dpickup-buffer.min-orders=4|Did you mean min-orders?", "-D queue|name=value",
                        "-conf nowhere.xml|no file",
                "--config nowhere|no file", "--reducers 0|from 1", "--use p100|p1 to p99", "--max-rejected 101|0 to 100"
            })
    void aWrongSettingGetsOneMessageAndLeavesNothing(String options, String advice) {
        product.run(Samples.WORKED, (Object[]) options.split(" ")).refused(ExitStatus.WRONG_SETTING, advice);
        assertThat(product.output).doesNotExist();
    }

    @Test
    void unusableInputNamesTheCauseAndTheFix() {
        product.run(product.folder.resolve("missing.csv"))
                .refused(ExitStatus.UNUSABLE_INPUT, "missing.csv", "Check the path");
        product.run("").refused(ExitStatus.UNUSABLE_INPUT, "empty");
        product.run(Samples.HEADER).refused(ExitStatus.UNUSABLE_INPUT, "Nothing was published", "has no rows");
        product.run(Samples.WORKED.replace("pickup_time", "board_ts"))
                .refused(ExitStatus.UNUSABLE_INPUT, "'board_ts'", "--column pickup_time=");
        product.run(Samples.WORKED, "--column", "status=state")
                .refused(ExitStatus.UNUSABLE_INPUT, "no column named state");
        product.run(product.folder).refused(ExitStatus.WRONG_SETTING, "--output is inside");
        product.read("export").refused(ExitStatus.UNUSABLE_INPUT, "Nothing is published");
        Product.command("run", "--output", product.output).refused(ExitStatus.WRONG_SETTING, "--orders PATH is needed");
        Product.command("expotr").refused(ExitStatus.WRONG_SETTING, "Did you mean export?");
    }

    @Test
    void optionsWinOverDefinitionsAndThoseOverTheSettingsFile() {
        Path orders = product.write("orders.csv", Samples.WORKED.replace("order_id,flight_number", "no,flt"));
        Path config = product.write("run.properties", """
                orders = %s
                output = %s
                as-of = 2020-01-01
                min-orders = 1
                column = order_id=no
                column = flight_number=wrong
                force = false
                step = 5
                mapreduce.job.reduces = 2
                """.formatted(orders, product.output));

        JsonNode summary = Product.command(
                        "-D",
                        "as-of=2024-04-01",
                        "run",
                        "--min-orders=4",
                        "--config",
                        config,
                        "-Dmin-orders=2",
                        "--column",
                        "Flight Number=flt",
                        "--json",
                        "-D",
                        "mapreduce.job.reduces=3")
                .json();

        assertThat(summary.get("reducer_rows")).hasSize(3);
        assertThat(summary.get("settings").findValuesAsText("value")).contains("order_id=no");
        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
        product.read("export", "--as-of", "2024-04-02")
                .refused(ExitStatus.WRONG_SETTING, "The latest date is 2024-04-01");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run",
                "lookup",
                "serve",
                "status",
                "export",
                "inspect",
                "rejects",
                "explain",
                "backtest",
                "report",
                "withdraw",
                "step"
            })
    void everyCommandHasHelp(String command) {
        assertThat(Product.command("--help").done().out()).contains("  " + command + " ");
        assertThat(Product.command(command, "--help").done().out()).contains("pickup-buffer " + command, "--config");
    }

    @Test
    void inspectShowsWhatARunWouldSeeAndWritesNothing() {
        Path orders = product.write(
                "orders.csv",
                (Samples.WORKED.replace("pickup_time", "board_ts") + "B9,AA1,JFK,LAX,2024-03-20 12:00,,,pa\033[2Jid,\n")
                        .replace(',', ';'));

        String shown = product.read(
                        "inspect", "--orders", orders, "--as-of", Product.AS_OF, "--column", "pickup_time=board_ts")
                .done()
                .out();

        assertThat(shown.replaceAll("\\s+", " "))
                .contains(
                        "semicolon-separated",
                        "pickup_time from 'board_ts'",
                        "2024-03-20 12:55:00-07:00 30",
                        "2024-01-15 to 2024-03-20",
                        "'completed' 8 (completed)",
                        "xx\\x1b[2Xxx",
                        "line 10",
                        "AA1 to LAX 62.5%")
                .doesNotContain("\033");
        JsonNode found = product.read("inspect", "--orders", orders, "--column", "pickup_time=board_ts", "--json")
                .json()
                .get(0);
        assertThat(Stream.of("/outside_window", "/layouts/0/columns/pickup_time", "/examples/0/minutes")
                        .map(path -> found.at(path).asText()))
                .containsExactly("9", "board_ts", "30");
        assertThat(product.output).doesNotExist();
    }

    @Test
    void theHelpOfRunLeadsWithTheOptionsThatMostPeopleNeed() {
        List<String> options = Product.command("run", "--help")
                .done()
                .out()
                .lines()
                .filter(line -> line.matches(" {2,6}--[a-z].*"))
                .map(line -> line.trim().split("[ =]")[0])
                .toList();
        assertThat(options)
                .startsWith(
                        "--orders",
                        "--output",
                        "--as-of",
                        "--column",
                        "--time-zone",
                        "--completed-status",
                        "--flights",
                        "--min-orders",
                        "--overrides",
                        "--force")
                .contains("--months");
    }

    @Test
    void everySettingHasItsOwnHelpOrThatOfItsTwinForTheOrders() {
        Stream<Setting<?>> settings = Stream.of(SettingGroup.values()).flatMap(group -> group.settings.stream());

        assertThat(settings.map(setting -> "setting." + setting.name.replaceFirst("^flights-", "")))
                .isSubsetOf(Setting.HELP.keySet());
    }
}
