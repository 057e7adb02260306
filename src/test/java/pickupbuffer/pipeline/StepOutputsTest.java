package pickupbuffer.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.cli.Console;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.jobs.FlightSlots;
import pickupbuffer.jobs.PoolRecords;
import pickupbuffer.jobs.orders.OrdersJob;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.Records;
import pickupbuffer.output.RunFiles;
import pickupbuffer.rules.Figures;
import pickupbuffer.summary.RunSummary;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** Each step on its own: what it writes from what the earlier ones left. */
class StepOutputsTest {
    private Product product;

    @BeforeEach
    void setUp(@TempDir java.nio.file.Path folder) {
        product = new Product(folder);
    }

    @Test
    void planListsTheFilesAndTheDays() throws Exception {
        Run run = performUpTo(StepName.PLAN, Samples.WORKED);

        ScanPlan plan = AvroFiles.first(run.scanPlan(), ScanPlan.class, run.conf);
        assertThat(ScanPlans.window(plan)).hasToString("2024-01-01 to 2024-03-31");
        assertThat(ScanPlans.files(plan)).extracting(PlannedFile::getLength).containsExactly((long)
                Samples.WORKED.length());
    }

    @Test
    void ordersCountsTheLatestRowsByFlightAndKeepsTheRejects() throws Exception {
        Run run = performUpTo(
                StepName.ORDERS,
                Samples.WORKED + Samples.WORKED.lines().toList().get(1) + "\nB9,AA1\n");

        long[] counts = OrdersJob.flightCounts(run.jobOutput(StepName.ORDERS), run.conf);
        assertThat(Stream.of("AA1", "UA2", "DL3").map(flight -> counts[FlightSlots.of(Samples.key(flight, "LAX"))]))
                .containsExactly(5L, 1L, 2L);
        assertThat(all(run.rejects())).extracting(row -> row.place).containsExactly("line 11");
    }

    @Test
    void durationsWritesTheTotals() throws Exception {
        Run run = performUpTo(StepName.DURATIONS, Samples.WORKED);

        assertThat(Samples.readAll(run.staged(Dataset.TOTALS), MonthTotal.class, run.conf))
                .extracting(total -> total.getFlightNumber() + " " + total.getMonth() + " "
                        + total.getTally().getSeconds() / 60)
                .containsExactlyInAnyOrder("AA1 1 70", "AA1 2 50", "AA1 3 60", "UA2 1 20", "DL3 1 60");
    }

    @Test
    void durationsRefusesBadInputBeforeTheLaterJobs() {
        assertThatThrownBy(() -> performUpTo(StepName.DURATIONS, Samples.WORKED + "B9,AA1\n"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("1 of 9 rows");
    }

    @Test
    void eligibilityWritesAPoolForEachFlightAndRoute() throws Exception {
        Run run = performUpTo(StepName.ELIGIBILITY, Samples.WORKED);

        List<StoredPool> pools = Samples.readAll(run.pools(), StoredPool.class, run.conf);
        assertThat(pools)
                .hasSize(4)
                .filteredOn(PoolRecords::holdsFlightPool)
                .map(PoolRecords::toFlightPool)
                .extracting(pool -> pool.flight.number + " " + pool.basis)
                .containsExactlyInAnyOrder("AA1 OWN", "UA2 SIMILAR", "DL3 TOO_FEW_ORDERS");
    }

    @Test
    void buffersWritesTheFiguresAndPublishesNothing() throws Exception {
        Run run = performUpTo(StepName.BUFFERS, Samples.WORKED);

        assertThat(all(RunFiles.buffers(run.buffers(), run.conf)))
                .extracting(buffer -> buffer.figures.map(Figures::bufferMinutes).orElse(null))
                .containsExactly(41, null, 36);
        assertThat(run.output.latest()).isEmpty();
    }

    @Test
    void checkWritesTheSummaryWithTheSizeOfEveryOtherPart() throws Exception {
        RunSummary summary = performUpTo(StepName.CHECK, Samples.WORKED).summary();

        assertThat(summary.input.orderRows.describe()).isEqualTo("1 too_long, 7 used");
        assertThat(summary.datasets)
                .extracting(size -> size.name)
                .containsExactly("buffers", "settings", "totals", "rejects", "fallbacks", "serving", "codes");
    }

    @Test
    void publishMakesTheDateVisibleAndLeavesTheScratch() throws Exception {
        Run run = performUpTo(StepName.PUBLISH, Samples.WORKED);

        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
        assertThat(run.output.fileSystem.exists(run.output.scratch(run.id))).isTrue();
    }

    @Test
    void cleanRemovesTheScratch() throws Exception {
        Run run = performUpTo(StepName.CLEAN, Samples.WORKED);

        assertThat(run.output.fileSystem.exists(run.output.scratch(run.id))).isFalse();
        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
    }

    private Run performUpTo(StepName last, String orders) throws Exception {
        Configuration conf = Product.configuration();
        Clock clock = Clock.systemUTC();
        Settings settings = Samples.settings("min-orders=4", "orders=" + product.write("orders.csv", orders));
        Run run = Run.prepare(
                RunConfigs.create(settings, clock, conf),
                new OutputFolder(new Path(product.output.toUri()), conf),
                clock);
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        for (StepName step : EnumSet.range(StepName.PLAN, last)) {
            new Pipeline(run, clock, new Console(nowhere, nowhere, false)).perform(step);
        }
        return run;
    }

    private static <T> List<T> all(Records<T> records) throws IOException {
        List<T> all = new ArrayList<>();
        records.forEach(all::add);
        return all;
    }
}
