package pickupbuffer.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.avro.specific.SpecificRecord;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.Summary;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.common.errors.UnusableInputException;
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
    void aFlippedBitInAnyFileIsRefusedOrChangesNothing() throws IOException {
        product.run(Samples.WORKED, "--min-orders", 4).done();
        Random random = new Random(19);
        Configuration conf = Product.configuration();
        Map<String, Class<? extends SpecificRecord>> types = Map.of(
                "buffers",
                Buffer.class,
                "serving",
                Served.class,
                "settings",
                RunSpec.class,
                "summaries",
                Summary.class,
                "totals",
                MonthTotal.class,
                "fallbacks",
                Fallback.class);

        for (var dataset : types.entrySet()) {
            File file = FileUtils.listFiles(
                            product.output.resolve(dataset.getKey()).toFile(), null, true)
                    .iterator()
                    .next();
            org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(file.toURI());
            List<?> records = Samples.readAll(path, dataset.getValue(), conf);
            int refused = 0;
            byte[] whole = Files.readAllBytes(file.toPath());
            for (int at = 0; at < whole.length; at += at < whole.length - 300 ? 23 : 1) {
                byte[] flipped = whole.clone();
                flipped[at] ^= (byte) (1 << random.nextInt(8));
                Files.write(file.toPath(), flipped);
                try {
                    assertThat(Samples.readAll(path, dataset.getValue(), conf))
                            .as("%s, byte %d", dataset.getKey(), at)
                            .isEqualTo(records);
                } catch (UnusableInputException damaged) {
                    refused++;
                }
            }
            assertThat(refused).isGreaterThan(290);
        }
    }

    @Test
    void aStrayFolderIsNoDate() {
        product.write("out/buffers/as_of=2024-02-30/buffers.avro", "x");

        product.run(Samples.WORKED, "--min-orders", 4).done();

        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
    }
}
