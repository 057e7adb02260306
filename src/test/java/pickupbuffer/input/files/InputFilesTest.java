package pickupbuffer.input.files;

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
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.input.table.TableSettings;
import pickupbuffer.problem.UnusableInputException;
import pickupbuffer.storage.Locations;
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
        "t/metadata/v1.metadata.json,Iceberg",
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

    private void create(String... names) {
        Arrays.stream(names).forEach(name -> new Product(folder).write(name, "x"));
    }

    private List<String> list(String path, String... settings) throws IOException {
        TableOptions options = TableOptions.of(
                Table.ORDERS,
                Samples.settings(settings)
                        .with(TableSettings.ORDERS.paths, folder.resolve(path).toString()));
        return new InputFiles(options, Samples.rules().periods.window(), Product.configuration())
                .files().stream()
                        .map(file -> folder.relativize(
                                        Locations.localFile(file.getPath()).toPath())
                                .toString())
                        .toList();
    }
}
