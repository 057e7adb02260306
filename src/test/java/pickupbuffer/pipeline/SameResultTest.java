package pickupbuffer.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.testing.Product;

/** Row order, file split, reducer count, salting and shuffle never change a result. */
class SameResultTest {
    /** One way to lay out and run the same rows. */
    private record Arrangement(int files, List<Object> options) {}

    private static final String HADOOPS_OWN_SHUFFLE =
            "-Dmapreduce.job.reduce.shuffle.consumer.plugin.class=org.apache.hadoop.mapreduce.task.reduce.Shuffle";

    private static final String SMALL_SPLITS = "-Dmapreduce.input.fileinputformat.split.maxsize=29000";

    /** Hadoop's setting gives the orders and eligibility jobs their reducers. The buffers job always has one. */
    private static final List<Arrangement> ARRANGEMENTS = List.of(
            new Arrangement(1, List.of("--reducers", 1)),
            new Arrangement(3, List.of("--reducers", 4, SMALL_SPLITS, "-Dmapreduce.job.reduces=2")),
            new Arrangement(
                    7, List.of("--reducers", 5, SMALL_SPLITS, "-Dmapreduce.job.reduces=3", HADOOPS_OWN_SHUFFLE)),
            new Arrangement(40, List.of("--reducers", 3, "--no-salting", HADOOPS_OWN_SHUFFLE)));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1,false", "2,false", "3,false", "4,true", "5,true", "6,true"})
    void everyArrangementGivesWhatThePlainRulesGive(long seed, boolean joined) {
        RandomInput input = new RandomInput(seed, joined);
        PlainRules expected = new PlainRules(input.orders, input.landings, input.choices);
        assertThat(expected.rows).as("the outcomes that this seed covers").hasSize(10);
        for (Arrangement arrangement : ARRANGEMENTS) {
            Product product = new Product(folder.resolve("in-" + arrangement.files));
            Path orders = writeAll(product, "orders", input.files(input.orders, arrangement.files));
            List<Object> flights = joined
                    ? List.of("--flights", writeAll(product, "flights", input.files(input.landings, arrangement.files)))
                    : List.of();

            JsonNode summary = product.run(orders, flights, input.options(), arrangement.options)
                    .json();
            JsonNode rows = summary.get("rows");

            assertThat(product.read("export").done().out().lines().skip(1))
                    .as("%s", arrangement)
                    .containsExactlyElementsOf(expected.buffers.stream()
                            .map(row -> row.replace(
                                    PlainRules.RUN_ID, summary.get("run_id").asText()))
                            .toList());
            assertThat(rows.get("read").asInt()).isEqualTo(input.orders.size());
            expected.rows.forEach((outcome, count) ->
                    assertThat(rows.get(outcome).asLong()).as(outcome).isEqualTo(count));
        }
    }

    private static Path writeAll(Product product, String table, List<String> files) {
        IntStream.range(0, files.size()).forEach(file -> product.write(table + "/part-" + file, files.get(file)));
        return product.folder.resolve(table);
    }
}
