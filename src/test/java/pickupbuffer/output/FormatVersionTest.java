package pickupbuffer.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.output.records.ConfigRecords;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class FormatVersionTest {
    @TempDir
    Path folder;

    /** The folder was written by the release that introduced its version, and must never be written again. */
    @Test
    void whatVersionOneStoredStillOpensWhole() throws IOException {
        Product product = new Product(folder);
        FileUtils.copyDirectory(new File("src/test/resources/stored-by-format-1"), product.output.toFile());

        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
        assertThat(product.read("explain", "UA2").done().out()).contains("25800 / 12 = 2150 s");
        assertThat(product.read("export", "--complete").done().out()).contains("34,route");
        assertThat(product.read("rejects").done().out()).contains("paid");
        product.read("report", "--html", folder.resolve("report.html")).done();

        // It also serves as the previous date.
        product.run(Samples.WORKED, "--as-of", "2024-04-02").refused(ExitStatus.UNUSABLE_INPUT, "2 on 2024-04-01");
        product.run(Samples.WORKED, "--as-of", "2024-04-02", "--min-orders", 4).done();
        product.read("report", "--html", folder.resolve("report.html")).done();
        assertThat(folder.resolve("report.html")).content().contains("2024-04-01");
    }

    @Test
    void whatVersionTwoStoredStillOpensWhole() throws IOException {
        Product product = new Product(folder);
        FileUtils.copyDirectory(new File("src/test/resources/stored-by-format-2"), product.output.toFile());

        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
        assertThat(product.read("explain", "UA2").done().out()).contains("25800 / 12 = 2150 s");
        assertThat(product.read("lookup", "ZZ1", "--to", "SJU").done().out()).contains("50 minutes", "Agreed with");
        for (List<Object> rebuilt : List.<List<Object>>of(List.of(), List.of("--default-minutes", "045"))) {
            assertThat(product.read("lookup", "AA1", "--to", "LAX", rebuilt)
                            .done()
                            .out())
                    .as("no lead")
                    .contains("be there 41 minutes");
            assertThat(product.read("lookup", "ZZ1", "--to", "LAX", "--from", "LHR", rebuilt)
                            .done()
                            .out())
                    .as("kinds are mixed")
                    .contains("source airport");
            assertThat(product.read("lookup", "ZZ1", "--to", "DEN", rebuilt)
                            .done()
                            .out())
                    .as("no network")
                    .contains("source default");
        }
        product.read("report", "--html", folder.resolve("report.html")).done();
        product.run(Samples.WORKED, "--as-of", "2024-04-02", "--min-orders", 4).done();
    }

    @Test
    void aRunStoresItsDefaultsAndTheyWinOverTodays() throws IOException {
        Product product = new Product(folder);
        String run = product.run(Samples.WORKED, "--min-orders", 4)
                .json()
                .get("run_id")
                .asText();
        org.apache.hadoop.fs.Path file = new org.apache.hadoop.fs.Path(
                product.output.resolve("settings/run=" + run + "/settings.avro").toUri());
        RunSpec spec = AvroFiles.first(file, RunSpec.class, Product.configuration());

        assertThat(spec.getDefaults())
                .contains(
                        new GivenSetting("weights", "3,2,1"),
                        new GivenSetting("use", "mean"),
                        new GivenSetting("encoding", "UTF-8"));
        spec.setDefaults(List.of(new GivenSetting("max-minutes", "90")));
        assertThat(ConfigRecords.toConfig(spec).rules.maxMinutes).isEqualTo(90);
    }

    @Test
    void aNewerVersionIsNeitherReadNorReplaced() throws IOException {
        Product product = new Product(folder);
        Path newer = product.write("out/buffers/as_of=2024-04-01/buffers.avro", "");
        try (DataFileWriter<Buffer> out = new DataFileWriter<>(new SpecificDatumWriter<>(Buffer.class))) {
            out.setMeta(AvroFiles.VERSION_KEY, AvroFiles.VERSION + 1).create(Buffer.getClassSchema(), newer.toFile());
        }
        byte[] before = Files.readAllBytes(newer);

        product.read("export")
                .refused(ExitStatus.UNUSABLE_INPUT, "format version " + (AvroFiles.VERSION + 1), "Upgrade");
        product.run(Samples.WORKED).refused(ExitStatus.UNUSABLE_INPUT, "format version " + (AvroFiles.VERSION + 1));
        assertThat(newer).hasBinaryContent(before);
    }

    @Test
    void aPublishedFileThatWasCutShortIsRefusedAndARerunRepairsIt() throws IOException {
        Product product = new Product(folder);
        product.run(Samples.WORKED, "--min-orders", 4).done();
        Path published = product.output.resolve("buffers/as_of=2024-04-01/buffers.avro");
        byte[] whole = Files.readAllBytes(published);
        Files.write(published, Arrays.copyOf(whole, whole.length - 20));

        product.read("export").refused(ExitStatus.UNUSABLE_INPUT, "buffers.avro", "damaged");
        Files.write(published, new byte[0]);
        product.read("export").refused(ExitStatus.UNUSABLE_INPUT, "buffers.avro", "damaged");
        product.run(Samples.WORKED, "--min-orders", 4).done();
        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
    }

    @Test
    void aFlightThatVersionOneStoredUnderItsIcaoCodeIsStillFound() throws IOException {
        Product product = new Product(folder);
        FileUtils.copyDirectory(
                new File("src/test/resources/stored-by-format-1-with-drivers"), product.output.toFile());

        for (String typed : List.of("UAL12", "UA12")) {
            assertThat(product.read("explain", typed).done().out()).startsWith("UAL12 JFK-LAX");
        }
        assertThat(product.read("export", "--complete").done().out())
                .containsPattern("UAL12,.*,(\\d+)(,\\d+){5},false,[^,]+,,\\1,flight,ready_minutes");
        assertThat(product.read("lookup", "UA12", "--to", "LAX").done().out()).contains("source flight");
        product.read("report", "--html", folder.resolve("report.html")).done();
    }
}
