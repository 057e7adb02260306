package pickupbuffer.input.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class InputFilesTest {
    @TempDir
    Path folder;

    @Test
    void foldersAreReadWithoutHiddenOrEmptyFiles() throws IOException {
        create("t/a", "t/deep/er/b", "t/_SUCCESS", "t/.staging/c", "t/_tmp/d", "t/e._COPYING_");
        new Product(folder).write("t/empty", "");
        assertThat(list("t")).containsExactly("t/a", "t/deep/er/b");
        assertThat(list("t/*/*")).containsExactly("t/deep/er/b");
        assertThat(list("t/_tmp")).containsExactly("t/_tmp/d");
    }

    @Test
    void aNameThatLooksLikeAGlobOrASchemeIsTakenAsItStands() throws IOException {
        create("files [2]/export 12:00,final.csv");
        assertThat(list("files [2]")).containsExactly("files [2]/export 12:00,final.csv");
        assertThat(list("files [2]/export 12:00,final.csv")).hasSize(1);
    }

    @Test
    void aBrokenLinkOrGlobIsNamed() throws IOException {
        create("t/a");
        Files.createSymbolicLink(folder.resolve("t/b"), folder.resolve("gone"));
        assertThatThrownBy(() -> list("t")).hasMessageContaining("t/b is a link");
        assertThatThrownBy(() -> list("o[k"))
                .isInstanceOf(UnusableInputException.class)
                .hasMessageContaining("no file or folder");
    }

    @Test
    void partitionsOverTwoDaysBeforeTheWindowAreNotOpened() throws IOException {
        create(
                "t/dt=2023-12-29/a",
                "t/dt=20231229/a",
                "t/dt=2023-11/a",
                "t/dt=2023-12-30/a",
                "t/dt=2023-12/a",
                "t/dt=2025-01-01/a",
                "t/dt=__HIVE_DEFAULT_PARTITION__/a");
        for (String path : List.of("t", "t/*/a")) {
            assertThat(list(path, "partition-column=DT"))
                    .containsExactlyInAnyOrder(
                            "t/dt=2023-12-30/a",
                            "t/dt=2023-12/a",
                            "t/dt=2025-01-01/a",
                            "t/dt=__HIVE_DEFAULT_PARTITION__/a");
        }
        assertThatThrownBy(() -> list("t", "partition-column=day")).hasMessageContaining("no folder");
    }

    @ParameterizedTest
    @CsvSource({
        "t/_delta_log/0.json,Delta",
        "t/.hoodie/hoodie.properties,Hudi",
        "t/data/delta_0000001_0000001_0000/bucket_00000,transactional"
    })
    void aTableWithItsOwnLogIsRefusedFromAboveOrInside(String marker, String kind) {
        create(marker, "t/data/part-0");
        for (String path : List.of("", "t", "t/data", "t/data/*")) {
            assertThatThrownBy(() -> list(path))
                    .as(path)
                    .isInstanceOf(UnusableInputException.class)
                    .hasMessageContainingAll(kind, "hive/stage-orders.hql");
        }
    }

    @Test
    void anIcebergTableIsRefusedFromAboveOrInside() {
        create("t/metadata/v1.metadata.json", "t/data/part-0");
        for (String path : List.of("", "t/data", "t/data/*")) {
            assertThatThrownBy(() -> list(path))
                    .as(path)
                    .hasMessageContaining("Iceberg table. Give exactly that folder");
        }
    }

    @Test
    void aMetadataFileThatIsNotIcebergsDoesNotMakeATable() {
        create("metadata/orders.metadata.json", "data/orders.csv");

        assertThat(list("data/orders.csv")).containsExactly("data/orders.csv");
    }

    @Test
    void aFileThatIsReachedTwiceCountsOnceUnderItsOwnPath() throws IOException {
        create("t/dt=1/a");
        Files.createSymbolicLink(folder.resolve("t/current"), folder.resolve("t/dt=1"));
        Files.createSymbolicLink(folder.resolve("t/a"), folder.resolve("t/dt=1/a"));
        Files.createSymbolicLink(folder.resolve("t/dt=1/up"), folder.resolve("t"));
        Files.createLink(folder.resolve("t/dt=1/b"), folder.resolve("t/dt=1/a"));

        assertThat(list("t")).containsExactly("t/dt=1/a");
    }

    @ParameterizedTest
    @CsvSource({
        "a=1/x/b=2/c=3,d c b",
        "a=1/x/b=2/c=3/y/d=4/f,d",
        "a=1/x,d c b",
        "a=1,d c b a",
        "a=1/*/b=2/*/y/*/f,d c b a"
    })
    void onlyFoldersBelowThePathAndTheRunThatEndsItSupplyColumns(String path, String columns) {
        create("a=1/x/b=2/c=3/y/d=4/f");

        assertThat(plan(path).getFiles().get(0).getPartitions())
                .extracting(PartitionValue::getColumn)
                .containsExactly(columns.split(" "));
    }

    @Test
    void onlyTheLatestSnapshotUpToTheAsOfDateIsRead() {
        create(
                "t/r=a/dt=2024-03-31/f",
                "t/r=a/dt=2024-04-01/f",
                "t/r=b/dt=2024-04-01/f",
                "t/r=c/dt=2024-3-9/f",
                "t/r=b/dt=2024-04-02/f");

        for (String path : List.of("t", "t/*/*/f")) {
            assertThat(list(path, "snapshot-column=dt"))
                    .containsExactly("t/r=a/dt=2024-04-01/f", "t/r=b/dt=2024-04-01/f");
        }
        assertThatThrownBy(() -> list("t/r=b/dt=2024-04-02", "snapshot-column=dt"))
                .hasMessageContaining("after 2024-04-01");
        assertThatThrownBy(() -> list("t", "snapshot-column=day")).hasMessageContaining("no folder");
        create("t/r=a/dt=newest/f");
        assertThatThrownBy(() -> list("t", "snapshot-column=dt")).hasMessageContaining("'newest' is not a date");
    }

    private void create(String... names) {
        Arrays.stream(names).forEach(name -> new Product(folder).write(name, "x"));
    }

    private PlannedTable plan(String path, String... settings) {
        return Samples.plan(Samples.settings(settings)
                .with(InputOptions.ORDERS.paths, folder.resolve(path).toString()));
    }

    private List<String> list(String path, String... settings) {
        return plan(path, settings).getFiles().stream()
                .map(file -> folder.relativize(
                                Locations.localFile(ScanPlans.path(file)).toPath())
                        .toString())
                .toList();
    }
}
