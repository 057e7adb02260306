package pickupbuffer.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class PublishedDateTest {
    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @Test
    void aWithdrawnDateGivesWayToTheOneBeforeUntilItIsRunAgain() {
        product.run(Samples.WORKED, "--as-of", "2024-03-31", "--min-orders", 4).done();
        List<String> earlier = product.buffers();
        String run = product.run(Samples.WORKED, "--min-orders", 1)
                .json()
                .get("run_id")
                .asText();
        List<String> later = product.buffers();

        product.read("withdraw").refused(ExitStatus.WRONG_SETTING, "--as-of");
        assertThat(product.read("withdraw", "--as-of", Product.AS_OF).done().err())
                .contains("now 2024-03-31");

        assertThat(product.buffers()).isEqualTo(earlier).isNotEqualTo(later);
        product.read("rejects", "--run", run).done();
        product.read("withdraw", "--as-of", Product.AS_OF)
                .refused(ExitStatus.WRONG_SETTING, "Nothing is published for");
        product.run(Samples.WORKED, "--min-orders", 1).done();
        assertThat(product.buffers()).isEqualTo(later);
    }

    @ParameterizedTest
    @CsvSource({
        "fallbacks,export --fallbacks",
        "totals,explain AA1",
        "settings,explain AA1",
        "summaries,export --complete",
        "rejects,rejects"
    })
    void aMissingDatasetIsNamedInEveryFormatVersion(String kind, String command) throws IOException {
        Product first = new Product(product.folder.resolve("first"));
        FileUtils.copyDirectory(new File("src/test/resources/stored-by-format-1"), first.output.toFile());
        product.run(Samples.WORKED + "B9,AA1\n", "--min-orders", 4, "--force").done();

        for (Product each : List.of(first, product)) {
            FileUtils.listFiles(each.output.resolve(kind).toFile(), null, true).forEach(File::delete);

            each.read((Object[]) command.split(" "))
                    .refused(ExitStatus.UNUSABLE_INPUT, "not whole", "/" + kind + "/run=");
            assertThat(each.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
        }
    }

    @Test
    void aStrayFolderIsNoDate() {
        product.write("out/buffers/as_of=2024-02-30/buffers.avro", "x");

        product.run(Samples.WORKED, "--min-orders", 4).done();

        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
    }
}
