package pickupbuffer.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.output.Dataset;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class WholeRunTest {
    private static final String SMALL_SPLITS = "-Dmapreduce.input.fileinputformat.split.maxsize=";

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder.resolve("a [folder], 100% ${user.name}"));
    }

    @Test
    void theWorkedExampleIsPublishedAsOneFileWithItsDatasets() throws IOException {
        Product.Result result = product.run(Samples.WORKED, "--min-orders", 4);

        assertThat(result.json().get("rows").get("used").asInt()).isEqualTo(7);
        assertThat(result.err())
                .contains(
                        "8 rows: 1 too_long, 7 used",
                        "1 OWN, 1 SIMILAR, 1 TOO_FEW_ORDERS",
                        "AA1 to LAX (5 orders",
                        "LAX 35",
                        "12 days old");
        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
        assertThat(product.output.resolve("buffers/as_of=2024-04-01").toFile().list())
                .containsExactly("buffers.avro");
        assertThat(product.output.resolve("_work")).isEmptyDirectory();
        assertThat(product.folder.getParent().toFile().list())
                .as("no second, expanded folder")
                .hasSize(1);
        for (Dataset kind : Dataset.values()) {
            assertThat(product.output
                            .resolve(kind.folderName())
                            .resolve("run=" + result.json().get("run_id").asText()))
                    .isDirectory();
        }
    }

    @Test
    void aSplitCutInsideAQuotedCellIsReadAgainWhole() {
        // The cell is too long for the look ahead to find its closing quote.
        String note = "\"" + Samples.WORKED.repeat(60) + "\"";
        String orders = Samples.WORKED
                .replace("\n", ",\n")
                .replace("updated_at,", "updated_at,note")
                .replace("13:05:00,completed,,", "13:05:00,completed,," + note);

        assertThat(product.run(orders, "--min-orders", 4, SMALL_SPLITS + 15_000)
                        .done()
                        .err())
                .contains("again in one piece");
        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
    }

    @Test
    void aFaultInOneSplitIsReportedAfterOneMoreReading() {
        Product.Result run =
                product.run(Samples.WORKED.repeat(5000) + "\"B9,AA1\n" + Samples.WORKED, SMALL_SPLITS + 2_000_000);

        run.refused(ExitStatus.UNUSABLE_INPUT, "line 45001", "a quote is opened");
        assertThat(run.err()).containsOnlyOnce("again in one piece");
    }

    @Test
    void aDateOrderThatTheSampleMissedIsSettledByTheWholeInput() throws IOException {
        String row = "AA1,JFK,LAX,2/3/2024 12:00,2/3/2024 12:01,2/3/2024 12:32\n";
        String orders =
                "flight_number,origin,destination,scheduled_landing,actual_landing,pickup_time\n" + row.repeat(33_000);
        product.run(product.write("orders.gz", Samples.gzip(orders)), "--reducers", 1)
                .refused(ExitStatus.UNUSABLE_INPUT, "'2/3/2024 12:00'", "line 2", "--date-order");

        Product.Result settled = product.run(
                product.write("orders.gz", Samples.gzip(orders + row.replace("2/3/2024", "25/3/2019"))),
                "--reducers",
                1);
        assertThat(settled.json().get("newest_used_date").asText()).isEqualTo("2024-03-02");
        assertThat(settled.err()).contains("Reading again", "no order_id column");
    }

    @Test
    void codesharesAndAddedAirportsAndColumnZonesApply() {
        String orders = Samples.HEADER + "A,BA7,JFK,QQQ,2024-03-20 12:00,2024-03-20 12:00,2024-03-20 03:30,,\n"
                + "A,AA1,JFK,QQQ,2024-03-20 12:00,2024-03-20 12:00,2024-03-20 03:40,,\n";
        product.run(
                        orders,
                        "--min-orders",
                        1,
                        "--aliases",
                        product.write("aliases.csv", "sold,operating\nBA7,AA1\n"),
                        "--airports",
                        product.write("airports.csv", "code,time_zone\nQQQ,Asia/Tokyo\n"),
                        "--time-zone",
                        "pickup_time=UTC")
                .done();

        assertThat(product.buffers()).containsExactly("AA1,JFK,QQQ,12:00,OWN,40,2400,1,1,1,40,40,40");
        assertThat(product.read("explain", "ba 7").done().out()).startsWith("AA1 JFK-QQQ");
    }

    @Test
    void everyRejectIsRecordedWithItsCause() {
        String good = "X,AA1,JFK,LAX,2024-03-10 01:00,2024-03-10 01:10,2024-03-10 03:20,done,\n";
        product.run(
                        Samples.WORKED + good.replace("03:20", "02:20") + good.replace(" 03:20", "")
                                + good.replace("done", "=paid") + good.replaceFirst("X", "1.23457E+17")
                                + good.substring(1) + good.replace("JFK", "") + "Mrs Smith,AA1\n",
                        "--force")
                .done();

        assertThat(product.read("rejects")
                        .done()
                        .out()
                        .lines()
                        .skip(1)
                        .map(line -> line.substring(line.indexOf(",line ") + 1)))
                .zipSatisfy(
                        List.of(
                                "line 10,pickup_time,2024-03-10 02:20,in the hour",
                                "line 11,pickup_time,9999-99-99,a date with no",
                                "line 12,status,'=paid,unknown status",
                                "line 13,order_id,1.23457E+17,a spreadsheet",
                                "line 14,order_id,,empty",
                                "line 15,origin,,empty",
                                "line 16,,2 cells where the header has 9,"),
                        (line, start) -> assertThat(line).startsWith(start));
    }

    @Test
    void aFailedTaskNamesItsCauseAndLeavesTheLastResult() {
        product.run(Samples.WORKED, "--min-orders", 4).done();
        product.run(Samples.WORKED, "--min-orders", 1, "-Dmapreduce.task.io.sort.mb=9999")
                .refused(ExitStatus.FAILED, "orders", "mapreduce.task.io.sort.mb");
        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
    }
}
