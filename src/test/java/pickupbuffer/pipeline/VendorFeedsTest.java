package pickupbuffer.pipeline;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** One history in the forms of common change feeds. A stays at 30 minutes, B is corrected to 30, and C is deleted. */
class VendorFeedsTest {
    private static final String TRUE_RESULT = "AA1,JFK,LAX,12:00,OWN,30,1800,2,2,2,30,30,30";
    private static final List<String> COLUMNS = List.of(Samples.HEADER.trim().split(","));
    private static final String A = row("A", "12:30", "15:00");
    private static final String OLD_B = row("B", "13:30", "15:00");
    private static final String NEW_B = row("B", "12:30", "16:00");
    private static final String C = row("C", "13:24", "15:00");

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    /** Each form takes the row's fields, and then what the vendor calls the change. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        _airbyte_data.|{'_airbyte_data':{%s,'_ab_cdc_deleted_at':%s}}|null|null|'2024-03-21 09:00'
        payload.|{'payload':{%s},'source_metadata':{'change_type':%s}}|'INSERT'|'UPDATE-INSERT'|'DELETE'
        data.|{'data':{%s,'type':'sedan'},'type':%s}|'bootstrap-insert'|'update'|'delete'
        message.row.|{'message':{'row':{%s},'op_type':%s}}|'I'|'U'|'D'
        """)
    void flagsAreFoundAroundTheRecordThatHoldsTheRow(
            String record, String form, String insert, String update, String delete) {
        List<String> lines = Stream.of(
                        List.of(A, insert),
                        List.of(OLD_B, insert),
                        List.of(C, insert),
                        List.of(NEW_B, update),
                        List.of(C, delete))
                .map(change -> form.formatted(fields(change.get(0)), change.get(1)))
                .toList();

        run(json(lines), record).done();

        assertThat(product.buffers()).containsExactly(TRUE_RESULT);
    }

    @ParameterizedTest
    @CsvSource({"'',op,c,u,d", "payload.,op,c,u,d", "'',op_type,I,U,D"})
    void aDeletedRowIsReadFromBefore(String wrapper, String name, String insert, String update, String delete) {
        String form = "{'before':%s,'after':%s,'" + name + "':'%s'}";
        List<String> lines = new ArrayList<>(Collections.nCopies(1000, form.formatted("null", record(A), insert)));
        lines.add(form.formatted("null", record(OLD_B), insert));
        lines.add(form.formatted("null", record(C), insert));
        lines.add(form.formatted(record(OLD_B), record(NEW_B), update));
        lines.add(form.formatted("{'order_id':'C'}", "null", delete));
        lines.replaceAll(line -> wrapper.isEmpty() ? line : "{'payload':" + line + "}");
        lines.add(0, "null");
        lines.add("null");

        Product.Result result = run(json(lines), wrapper + "after.");

        assertThat(result.json().at("/rows/read").asInt()).isEqualTo(1004);
        assertThat(result.err()).doesNotContain("Reading again");
        assertThat(product.buffers()).containsExactly(TRUE_RESULT);
    }

    @Test
    void aSnowflakeStreamAndFivetransHistoryGiveTheSame() {
        csv(
                        "METADATA$ACTION",
                        A + ",INSERT",
                        OLD_B + ",INSERT",
                        C + ",INSERT",
                        OLD_B + ",DELETE",
                        NEW_B + ",INSERT",
                        C + ",DELETE")
                .done();
        assertThat(product.buffers()).containsExactly(TRUE_RESULT);

        csv("_fivetran_active", A + ",true", OLD_B + ",false", NEW_B + ",", C + ",false")
                .done();
        assertThat(product.buffers()).containsExactly(TRUE_RESULT);
    }

    @ParameterizedTest
    @CsvSource({
        "insert delete insert,1",
        "insert delete,0",
        "insert delete insert delete,0",
        "insert update_postimage delete,1",
        "update_postimage update_postimage delete,0",
        "insert update upsert delete,0"
    })
    void aTieGoesToTheDeletesUnlessTheRowWasWrittenAgain(String changes, int used) {
        Stream<String> rows = Stream.concat(
                Stream.of(A + ",insert"), Stream.of(changes.split(" ")).map(change -> C + "," + change));

        assertThat(used(csv("_change_type", rows.toArray(String[]::new)))).isEqualTo(1 + used);
    }

    /** C was last updated at 15:00 in Los Angeles, which is 22:00 in UTC and 10:00 at UTC-12. */
    @ParameterizedTest
    @CsvSource({"2024-03-20T21:59:00Z,2", "2024-03-20T22:01:00Z,1", "2024-03-20 09:59,2", "2024-03-20 10:01,1", "'',1"})
    void aDeleteWithOnlyAnIdKeepsItsTime(String deletedAt, int used) {
        assertThat(used(csv("op", A + ",I", C + ",I", "C,,,,,,,," + deletedAt + ",D")))
                .isEqualTo(used);
    }

    @Test
    void aDigitIsAChangeOnlyInSqlServersColumnOrOneThatIsNamed() {
        csv("op_type", A + ",2").refused(ExitStatus.UNUSABLE_INPUT, "--column change_type=");

        assertThat(used(csv("__$operation", A + ",2"))).isOne();
    }

    @Test
    void deletesWithoutIdsRefuseTheRunPastOnePercent() {
        List<String> rows = new ArrayList<>(List.of(A + ",I", ",,,,,,,,,D"));
        IntStream.range(0, 98).forEach(id -> rows.add(id + ",,,,,,,,,D"));
        csv("op", rows.toArray(String[]::new))
                .refused(ExitStatus.UNUSABLE_INPUT, "1 of 99 deleted rows had no order id");

        rows.add("98,,,,,,,,,D");

        assertThat(csv("op", rows.toArray(String[]::new)).json().get("findings").toString())
                .contains("lost_deletes");
    }

    @Test
    void tombstonesWithNothingElseToTellDeletesAreRefused() {
        run(json(List.of(record(A), "null")), "")
                .refused(ExitStatus.UNUSABLE_INPUT, "delete.tombstone.handling.mode to rewrite");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "data."})
    void canalsListsMustBeFlattenedFirst(String record) {
        run(json(List.of("{'data':[" + record(A) + "],'type':'INSERT'}")), record)
                .refused(ExitStatus.UNUSABLE_INPUT, "in a list, under 'data'. Flatten it");
    }

    private static String row(String id, String pickup, String updated) {
        return id + ",AA1,JFK,LAX,2024-03-20 12:00,2024-03-20 12:00,2024-03-20 " + pickup + ",completed,2024-03-20 "
                + updated;
    }

    private static String fields(String row) {
        String[] cells = row.split(",");
        return IntStream.range(0, cells.length)
                .mapToObj(i -> "'" + COLUMNS.get(i) + "':'" + cells[i] + "'")
                .collect(joining(","));
    }

    private static String record(String row) {
        return "{" + fields(row) + "}";
    }

    private Path json(List<String> lines) {
        return product.write("orders.json", String.join("\n", lines).replace('\'', '"') + "\n");
    }

    private Product.Result run(Path orders, String record) {
        return product.run(
                orders,
                "--min-orders",
                1,
                COLUMNS.stream()
                        .map(column -> "--column=" + column + "=" + record + column)
                        .toList());
    }

    private Product.Result csv(String lastColumn, String... rows) {
        return product.run(
                Samples.HEADER.trim() + "," + lastColumn + "\n" + String.join("\n", rows) + "\n", "--min-orders", 1);
    }

    private static int used(Product.Result result) {
        return result.json().at("/rows/used").asInt();
    }
}
