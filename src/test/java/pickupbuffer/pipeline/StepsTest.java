package pickupbuffer.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class StepsTest {
    private Product product;
    private Path orders;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
        orders = product.write("orders.csv", Samples.WORKED);
    }

    @Test
    void everyStepCanBeRepeatedAndNoneUndoesALaterRun() {
        String run = prepare(4);
        for (StepName step : StepName.values()) {
            step(step, run).done();
            step(step, run).done();
        }
        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);

        String later =
                product.run(orders, "--min-orders", 1).json().get("run_id").asText();
        Arrays.stream(StepName.values()).forEach(step -> step(step, run).done());
        assertThat(product.read("export").out()).contains(later).doesNotContain(run);
    }

    @Test
    void repeatingAStepOutdatesThoseAfterIt() {
        String run = prepare(4);
        step(StepName.ORDERS, run).refused(ExitStatus.WRONG_SETTING, "plan");
        EnumSet.range(StepName.PLAN, StepName.CHECK)
                .forEach(step -> step(step, run).done());
        step(StepName.DURATIONS, run).done();
        step(StepName.PUBLISH, run).refused(ExitStatus.WRONG_SETTING, "check");
        step(StepName.CLEAN, run).refused(ExitStatus.WRONG_SETTING, "publish");
    }

    @Test
    void twoRunsPublishingOneDateAtOnceLeaveOneWholeResultWithItsOwnDatasets() {
        Map<String, Integer> minOrders = Map.of(prepare(1), 1, prepare(4), 4);
        minOrders
                .keySet()
                .forEach(run -> EnumSet.range(StepName.PLAN, StepName.CHECK)
                        .forEach(step -> step(step, run).done()));
        Phaser together = new Phaser(2);
        minOrders.keySet().stream()
                .map(run -> CompletableFuture.runAsync(
                        () -> {
                            together.arriveAndAwaitAdvance();
                            step(StepName.PUBLISH, run).done();
                            step(StepName.CLEAN, run).done();
                        },
                        task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);

        JsonNode explained = product.read("explain", "DL3", "--json").json();
        int winner = minOrders.get(explained.get("run_id").asText());
        assertThat(explained.get("settings").get("min-orders").asInt()).isEqualTo(winner);
        assertThat(product.buffers()).hasSize(3).element(1).asString().contains(winner == 1 ? "OWN" : "TOO_FEW_ORDERS");
        assertThat(product.read("export", "--json").json().findValuesAsText("run_id"))
                .containsOnly(explained.get("run_id").asText());
    }

    @Test
    void aFileThatChangesOrGoesAfterThePlanStopsTheRunAndANewOneIsNotRead() throws IOException {
        orders = product.write("in/orders.csv", Samples.WORKED).getParent();
        String run = prepare(4);
        step(StepName.PLAN, run).done();
        product.write("in/late.csv", Samples.HEADER + Samples.orders("ZZ1,JFK,LAX", "2024-03-20T12:00", 30));
        EnumSet.range(StepName.ORDERS, StepName.PUBLISH)
                .forEach(step -> step(step, run).done());
        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);

        String next = prepare(4);
        step(StepName.PLAN, next).done();
        Files.setLastModifiedTime(
                product.write("in/orders.csv", Samples.WORKED.replace("12:55", "12:56")), FileTime.fromMillis(0));
        step(StepName.ORDERS, next).refused(ExitStatus.UNUSABLE_INPUT, "orders.csv has changed");
        step(StepName.PLAN, next).done();
        Files.delete(orders.resolve("late.csv"));
        step(StepName.ORDERS, next).refused(ExitStatus.UNUSABLE_INPUT, "late.csv has gone");
    }

    private String prepare(int minOrders) {
        return StringUtils.substringBetween(
                product.read("step", "prepare", "--orders", orders, "--as-of", Product.AS_OF, "--min-orders", minOrders)
                        .done()
                        .out(),
                "run=",
                "\n");
    }

    private Product.Result step(StepName step, String run) {
        return product.read("step", step, "--run", run);
    }
}
